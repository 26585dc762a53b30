/** Off-heap memory that a scope releases in one step. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.arena;

import org.jspecify.annotations.NullMarked;
