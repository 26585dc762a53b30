/** What the processor and the runtime share. Not API. */
@NullMarked
package dev.sceneflow.model.internal;

import org.jspecify.annotations.NullMarked;
