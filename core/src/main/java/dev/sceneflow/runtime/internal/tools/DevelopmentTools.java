package dev.sceneflow.runtime.internal.tools;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.spi.Registry;
import java.util.Iterator;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/** What {@code sceneflow-devtools} provides. A game may ship without it. */
public interface DevelopmentTools {
  /** The game to play; empty if the command line asked only for something to be printed. */
  Optional<Registry> launch(Registry registry, String[] args);

  /** Development mode, for one game that draws on {@code surface}. */
  Tool develop(RunningGame game, Surface surface);

  /** The leak watch alone, for a flow walk. */
  LeakWatch watchLeaks(Surface surface, Consumer<LeakWatch.Report> onLeak);

  /** The tools, which development mode cannot do without. */
  static DevelopmentTools require() {
    return find()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "Development mode is on, but sceneflow-devtools is not among the game's jars or modules."
                        + " Add it, or turn the mode off with GameOptions.withDevelopmentMode(false)."));
  }

  /**
   * The tools, if the game has their jar. ProGuard and a relocating shade leave a service's file
   * behind, but both follow this chain of calls. The module path refuses it, and has the service.
   */
  @SuppressWarnings("UnsafeReflectiveConstructionCast")
  static Optional<DevelopmentTools> find() {
    try {
      return Optional.of(
          (DevelopmentTools)
              Class.forName("dev.sceneflow.runtime.devtools.Toolbox")
                  .getConstructor()
                  .newInstance());
    } catch (ReflectiveOperationException absentOrHidden) {
      Iterator<DevelopmentTools> services =
          ServiceLoader.load(DevelopmentTools.class, DevelopmentTools.class.getClassLoader())
              .iterator();
      return services.hasNext() ? Optional.of(services.next()) : Optional.empty();
    }
  }
}
