/** What the processor tells the user, and where. Every stage speaks in these types. */
@NullMarked
package dev.sceneflow.processor.diagnostic;

import org.jspecify.annotations.NullMarked;
