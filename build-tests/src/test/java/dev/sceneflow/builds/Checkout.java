package dev.sceneflow.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The SceneFlow under test, as the build that runs these tests left it. */
final class Checkout {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path TARGET = Path.of("target").toAbsolutePath();

  private Checkout() {}

  static String version() {
    return System.getProperty("sceneflow.version");
  }

  /** A module's jar, in this checkout or in a copy of it. */
  static Path jar(Path root, String module) {
    return root.resolve(module + "/target/sceneflow-" + module + "-" + version() + ".jar");
  }

  /** The runtime and what it depends on. */
  static String gamePath() throws IOException {
    return Files.readString(TARGET.resolve("game.path"));
  }

  /** The processor and what it depends on. */
  static String processorPath() throws IOException {
    return Files.readString(TARGET.resolve("processor.path"));
  }
}
