package dev.sceneflow.runtime.host;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.spi.Registry;
import java.util.Optional;

/** Reads where a game should start, for a host to call before it opens a window. */
public final class Launcher {
  private Launcher() {}

  /**
   * In development mode, starts the game where {@code --scene} and {@code --arg} say, or else the
   * system properties {@code sceneflow.scene} and {@code sceneflow.arg.NAME}, or else {@code
   * sceneflow.properties} in the working folder. It also answers {@code --list-scenes} and {@code
   * --help}. Other arguments are left to the game. Without development mode it reads nothing.
   *
   * @return the game to play; empty if the arguments asked only for something to be printed
   * @throws IllegalArgumentException if there is no such scene, or its arguments are wrong
   */
  public static Optional<Registry> resolve(Registry registry, GameOptions options, String[] args) {
    return options.developmentMode()
        ? DevelopmentTools.require().launch(registry, args)
        : Optional.of(registry);
  }
}
