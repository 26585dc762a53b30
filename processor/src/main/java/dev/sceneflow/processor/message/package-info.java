/** What the processor tells the user about a declaration, and where. */
@NullMarked
package dev.sceneflow.processor.message;

import org.jspecify.annotations.NullMarked;
