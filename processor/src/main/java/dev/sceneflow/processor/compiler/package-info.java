/** The compiler that runs the processor, with every workaround for its habits. */
@NullMarked
package dev.sceneflow.processor.compiler;

import org.jspecify.annotations.NullMarked;
