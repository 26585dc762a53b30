/** Turns a host's events into what one scene sees. Not API. */
@NullMarked
package dev.sceneflow.runtime.internal.input;

import org.jspecify.annotations.NullMarked;
