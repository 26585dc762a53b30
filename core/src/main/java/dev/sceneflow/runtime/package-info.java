/**
 * What a scene works with while the game runs.
 *
 * <p>A <b>host</b> drives frames: {@code GameWindow} in a real window, {@code HeadlessGame} in a
 * test. A scene asks to leave through its generated navigator and gets an {@link
 * dev.sceneflow.runtime.Outcome}; the change itself comes between frames, under an <b>effect</b>.
 * What a visit owns goes in its {@link dev.sceneflow.runtime.SceneScope}, and is freed with it. A
 * {@link dev.sceneflow.runtime.FlowListener} hears of all this, and {@link
 * dev.sceneflow.runtime.GameOptions} tunes it.
 *
 * <p>Everything runs on the <b>game thread</b>, the one that started the game, unless it says
 * otherwise.
 */
@NullMarked
package dev.sceneflow.runtime;

import org.jspecify.annotations.NullMarked;
