/**
 * Plays a game in a desktop window, through LWJGL. Start at {@link
 * dev.sceneflow.runtime.lwjgl.GameWindow}.
 */
@NullMarked
package dev.sceneflow.runtime.lwjgl;

import org.jspecify.annotations.NullMarked;
