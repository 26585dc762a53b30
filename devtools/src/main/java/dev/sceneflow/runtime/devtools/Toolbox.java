package dev.sceneflow.runtime.devtools;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.devtools.launch.Launch;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.spi.Registry;
import java.nio.file.Path;
import java.util.Optional;

/** This module's service. The core also knows it by name. */
public final class Toolbox implements DevelopmentTools {
  public Toolbox() {}

  @Override
  public Optional<Registry> launch(Registry registry, String[] args) {
    return new Launch(System.getProperties(), Path.of(""), System.out).resolve(registry, args);
  }

  @Override
  public Session develop(Registry registry, Surface surface, GameOptions options) {
    return new Development(registry, surface, options);
  }
}
