/** The files that CI reads: flow.json, flow.sarif and flow.md. */
@NullMarked
package dev.sceneflow.processor.report.ci;

import org.jspecify.annotations.NullMarked;
