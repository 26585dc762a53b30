package dev.sceneflow.runtime.host;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.director.Stage;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.spi.Registry;
import org.jspecify.annotations.Nullable;

/**
 * Plays a flow. It knows no window: a host gives it a size, input and time, and it draws on the
 * host's {@link Surface}.
 *
 * <p>The thread that starts it is the game thread, and every method is for that thread only.
 */
public final class Director implements AutoCloseable {
  private final Stage stage;
  private final DevelopmentTools.@Nullable Session development;

  private Director(Stage stage, DevelopmentTools.@Nullable Session development) {
    this.stage = stage;
    this.development = development;
  }

  /**
   * Starts a game. Its first scene loads in the first frame after the director has been given a
   * size.
   *
   * @throws IllegalStateException if the flow fails the checks that {@code options} ask for, or the
   *     registry is playing already
   */
  public static Director start(Registry registry, Surface surface, GameOptions options) {
    if (options.developmentMode()) {
      DevelopmentTools.Session development =
          DevelopmentTools.require().develop(registry, surface, options);
      return new Director(development.stage(), development);
    }
    return new Director(new Stage(registry.wiring(), surface, options), null);
  }

  /**
   * Sets the size, in window units. While it is empty nothing is drawn, and scenes keep the last
   * size that was not.
   */
  public void resize(int width, int height, float pixelRatio) {
    stage.resize(width, height, pixelRatio);
  }

  /**
   * Queues an event for the next frame. It runs no scene's code, so a native callback may call it.
   */
  public void post(InputEvent event) {
    requireNonNull(event);
    if (development == null || !development.takes(event)) {
      stage.input().post(event);
    }
  }

  /** Queues the release of every button and axis, as when the window loses the focus. */
  public void releaseAllInput() {
    stage.input().releaseAll();
  }

  /** Ends the game in the next frame, unless a scene vetoes that. */
  public void requestClose() {
    stage.requestClose();
  }

  /**
   * Moves any change of scene on, then updates and draws the scenes.
   *
   * @param elapsedSeconds the time since the last frame, of which a tenth of a second at most
   *     counts
   * @throws SceneFailure if a scene threw and no failure scene can be shown; all is unloaded by
   *     then
   */
  public void frame(double elapsedSeconds) {
    if (development == null) {
      stage.frame(elapsedSeconds);
    } else {
      development.frame(elapsedSeconds);
    }
  }

  /** Whether the game has yet to end. */
  public boolean isRunning() {
    return stage.isRunning();
  }

  /**
   * Unloads everything, top first, with no veto. The surface must still work. Does nothing the
   * second time.
   *
   * @throws SceneFailure if a scene threw on the way out; all is unloaded nonetheless
   */
  @Override
  public void close() {
    if (development == null) {
      stage.close();
    } else {
      development.close();
    }
  }
}
