/** Turns specs into source code. */
@NullMarked
package dev.sceneflow.processor.write;

import org.jspecify.annotations.NullMarked;
