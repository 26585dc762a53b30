package dev.sceneflow.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;

/**
 * A scene that is written as a libGDX screen. It may have SceneFlow's hooks too.
 *
 * <pre>{@code
 * @Scene(initial = true)
 * @Transition(to = Level.class)
 * final class Menu extends SceneScreen {
 *   @Override public void render(float delta) { ... navigator.toLevel(1); }
 * }
 * }</pre>
 *
 * <p>All is called on the game thread, and as {@code Game} would: {@code show} and then {@code
 * resize}; then {@code render}, {@code resize}, {@code pause} and {@code resume}; then {@code
 * hide}. When the visit ends, {@code dispose} is called once.
 *
 * <p>Beneath an overlay a screen stays shown. It is rendered with a delta of 0, and {@code
 * Gdx.input} shows it no input.
 */
public abstract class SceneScreen extends ScreenAdapter {
  /**
   * Makes a screen.
   *
   * @throws IllegalStateException if libGDX is not running, so that nothing would call it
   */
  protected SceneScreen() {
    if (Gdx.app == null) {
      throw new IllegalStateException(
          getClass().getSimpleName()
              + " is a libGDX screen, but libGDX is not running. Play it in a SceneFlowGame, or give a test's"
              + " HeadlessGame or FlowWalk a HeadlessGdx as its host.");
    }
  }
}
