/** Gives a picture sizes and positions, by ELK or from the last build. */
@NullMarked
package dev.sceneflow.processor.report.layout;

import org.jspecify.annotations.NullMarked;
