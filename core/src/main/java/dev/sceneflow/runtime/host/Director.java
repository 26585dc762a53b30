package dev.sceneflow.runtime.host;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.internal.places.Places;
import dev.sceneflow.runtime.internal.tools.Tool;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.List;

/**
 * Plays a flow. It knows no window: a host gives it a size, input and time, and it draws on the
 * host's {@link Surface}.
 *
 * <p>The thread that starts it is the game thread, and every method is for that thread only.
 */
public final class Director implements AutoCloseable {
  private final RunningGame game;
  private final Tool tool;

  private Director(Wiring wiring, Surface surface, GameOptions options) {
    Tool.Factory tools = Tool.factoryFor(options, surface);
    // The game asks for neither a definition nor a watcher before its first frame.
    game = new RunningGame(wiring, surface, options, new Places(wiring, this::load), this::watch);
    tool = tools.attachTo(game);
  }

  /**
   * Starts a game. Its first scene loads in the first frame after the director has been given a
   * size.
   *
   * @throws IllegalStateException if the flow fails the checks that {@code options} ask for, the
   *     registry is playing already, or development mode is on and {@code sceneflow-devtools} is
   *     missing
   */
  public static Director start(Registry registry, Surface surface, GameOptions options) {
    return new Director(registry.wiring(), surface, options);
  }

  /**
   * Sets the size, in window units. While it is empty nothing is drawn, and scenes keep the last
   * size that was not.
   */
  public void resize(int width, int height, float pixelRatio) {
    game.resize(width, height, pixelRatio);
  }

  /**
   * Queues an event for the next frame. It runs no scene's code, so a native callback may call it.
   */
  public void post(InputEvent event) {
    if (!tool.takes(requireNonNull(event))) {
      game.input().post(event);
    }
  }

  /** Queues the release of every button and axis, as when the window loses the focus. */
  public void releaseAllInput() {
    game.input().releaseAll();
  }

  /**
   * Says whether the window has the focus, which a game starts with. A change runs the
   * {@code @OnFocus} hooks at once, and a loss also {@linkplain #releaseAllInput releases all
   * input}.
   */
  public void focus(boolean focused) {
    if (!focused) {
      releaseAllInput();
    }
    game.setFocused(focused);
  }

  /**
   * Runs the {@code @OnSuspend} hooks at once, unless the game is suspended already. Frames may go
   * on. If a hook throws, the others still run, and the next frame deals with the failure.
   */
  public void suspend() {
    game.setSuspended(true);
  }

  /** Runs the {@code @OnResume} hooks at once, if the game is suspended. */
  public void resume() {
    game.setSuspended(false);
  }

  /** Ends the game in the next frame, unless a scene vetoes that. */
  public void requestClose() {
    game.requestClose();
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
    tool.frame(game, elapsedSeconds);
  }

  /** Whether the host should hide the pointer and keep it in the window, as of the last frame. */
  public boolean isPointerCaptured() {
    return game.input().isPointerCaptured() && !tool.wantsPointer();
  }

  /** Whether the game has yet to end. */
  public boolean isRunning() {
    return game.isRunning();
  }

  /**
   * Runs the {@code @OnSuspend} hooks, and unloads everything, top first, with no veto. The surface
   * must still work. Does nothing the second time.
   *
   * @throws SceneFailure if a scene threw on the way out; all is unloaded nonetheless
   */
  @Override
  public void close() {
    tool.close(game);
  }

  private LoadedDefinition load(PlaceFile file) {
    return tool.load(file);
  }

  private List<CallWatcher> watch(Class<?> owner) {
    return tool.watch(owner);
  }
}
