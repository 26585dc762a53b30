package dev.sceneflow.runtime.devtools;

import dev.sceneflow.runtime.devtools.launch.Launch;
import dev.sceneflow.runtime.devtools.watch.LeakFinder;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import dev.sceneflow.runtime.internal.tools.Tool;
import dev.sceneflow.runtime.spi.Registry;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** This module's service. The core also knows it by name. */
public final class Toolbox implements DevelopmentTools {
  public Toolbox() {}

  @Override
  public Optional<Registry> launch(Registry registry, String[] args) {
    return new Launch(System.getProperties(), Path.of(""), System.out).resolve(registry, args);
  }

  @Override
  public Tool develop(RunningGame game, Surface surface) {
    return new Development(game, surface);
  }

  @Override
  public LeakWatch watchLeaks(Surface surface, Consumer<LeakWatch.Report> onLeak) {
    return new LeakFinder(surface.leakProbe(), onLeak);
  }
}
