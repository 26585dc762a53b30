/**
 * Plays a flow inside libGDX, on the game's own backend.
 *
 * <p>{@link dev.sceneflow.gdx.SceneFlowGame} takes the place of {@code Game}, and {@link
 * dev.sceneflow.gdx.SceneScreen} that of {@code ScreenAdapter}. {@link dev.sceneflow.gdx.GdxScope}
 * ties libGDX's resources to a visit, and {@link dev.sceneflow.gdx.HeadlessGdx} plays the game in a
 * test.
 */
@NullMarked
package dev.sceneflow.gdx;

import org.jspecify.annotations.NullMarked;
