/**
 * The keyboard, the mouse and gamepads: polled through {@link dev.sceneflow.runtime.input.Input},
 * or heard as events. Only the top scene gets either.
 */
@NullMarked
package dev.sceneflow.runtime.input;

import org.jspecify.annotations.NullMarked;
