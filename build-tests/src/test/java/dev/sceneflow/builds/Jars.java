package dev.sceneflow.builds;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One version of SceneFlow, as the two paths that Maven gives a game. */
record Jars(String gamePath, String processorPath) {
  static Jars today() throws IOException {
    return new Jars(Checkout.gamePath(), Checkout.processorPath());
  }

  /** The jars of the game's path whose names start so. */
  List<Path> named(String prefix) {
    return Splitter.on(File.pathSeparator)
        .splitToStream(gamePath)
        .map(Path::of)
        .filter(jar -> jar.getFileName().toString().startsWith(prefix))
        .toList();
  }

  List<Path> all() {
    return named("");
  }

  List<Path> own() {
    return named("sceneflow-");
  }
}
