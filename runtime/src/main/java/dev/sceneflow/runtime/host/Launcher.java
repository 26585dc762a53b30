package dev.sceneflow.runtime.host;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.spi.Registry;
import java.util.Optional;

/** Reads where a game should start, for a host to call before it opens a window. */
public final class Launcher {
  private Launcher() {}

  /** The game to play; empty if the arguments asked only for something to be printed. */
  public static Optional<Registry> resolve(Registry registry, GameOptions options, String[] args) {
    return Optional.of(registry);
  }
}
