package dev.sceneflow.runtime.internal.tools;

import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import java.util.List;

/**
 * What stands between a host's {@code Director} and its game: development mode, or the test kit.
 * Each method's default is what a shipped game does.
 */
public interface Tool {
  /**
   * The listener that is a {@link Factory}, as the test kit's is, or else development mode if that
   * is on.
   */
  static Factory factoryFor(GameOptions options, Surface surface) {
    for (FlowListener listener : options.listeners()) {
      if (listener instanceof Factory factory) {
        return factory;
      }
    }
    if (options.developmentMode()) {
      DevelopmentTools tools = DevelopmentTools.require();
      return game -> tools.develop(game, surface);
    }
    return game -> new Tool() {};
  }

  /**
   * Called as a scene, group or layer is about to be constructed. The first watcher is the
   * innermost.
   */
  default List<CallWatcher> watch(Class<?> owner) {
    return List.of();
  }

  /** The definition for a new visit. */
  default LoadedDefinition load(PlaceFile file) {
    return file.packaged();
  }

  /** Whether the event was for the tool, and so is not for the game. */
  default boolean takes(InputEvent event) {
    return false;
  }

  /** Whether the player must be able to point at the tool. */
  default boolean wantsPointer() {
    return false;
  }

  default void frame(RunningGame game, double elapsedSeconds) {
    game.frame(elapsedSeconds);
  }

  default void close(RunningGame game) {
    game.close();
  }

  /** Makes the tool for a game that has yet to run a frame. */
  interface Factory {
    Tool attachTo(RunningGame game);
  }
}
