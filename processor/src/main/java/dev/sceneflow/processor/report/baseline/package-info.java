/** Reads an earlier flow.json, and tells what has changed since. */
@NullMarked
package dev.sceneflow.processor.report.baseline;

import org.jspecify.annotations.NullMarked;
