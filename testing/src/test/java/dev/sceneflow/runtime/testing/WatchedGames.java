package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.spi.Registry;
import java.util.List;
import java.util.function.Function;

/** Lends tests of other packages a headless game whose calls they watch. */
public final class WatchedGames {
  private WatchedGames() {}

  public static HeadlessGame start(
      Registry registry, GameOptions options, Function<Class<?>, List<CallWatcher>> watchers) {
    HeadlessSurface surface = new HeadlessSurface();
    return new HeadlessGame(surface, new Stepper(registry, () -> surface, options, watchers));
  }
}
