/** A stack of scenes as a value. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.stack;

import org.jspecify.annotations.NullMarked;
