/** Judges the flow as a whole, once every class has been read. */
@NullMarked
package dev.sceneflow.processor.check;

import org.jspecify.annotations.NullMarked;
