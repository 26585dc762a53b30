package dev.sceneflow.benchmarks.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** One row's scratch folder, and the class paths that the build has written down. */
public final class Workspace {
  private final Path root;

  /** Empties what an earlier run of this row left. */
  public Workspace(String row) throws IOException {
    root = emptied(Path.of("target", "rows", row).toAbsolutePath());
  }

  /** A path inside the scratch folder. */
  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** A new, empty file in the scratch folder, for what a program prints. */
  public Path newLog(String name) throws IOException {
    return Files.createTempFile(root, name + "-", ".log");
  }

  /** The benchmarks' own classes, with no library. */
  public static String ownClasses() {
    return Path.of("target", "classes").toAbsolutePath().toString();
  }

  /** The runtime and what it needs. */
  public static String gamePath() throws IOException {
    return read("target/game.path");
  }

  /** The processor and what it needs, some of which it shares with the runtime. */
  public static String processorPath() throws IOException {
    return join(read("target/processor.path"), gamePath());
  }

  /** libGDX's desktop backend, on the LWJGL that it asks for. */
  public static String libgdxPath() throws IOException {
    return read("peers/target/libgdx.path");
  }

  /** That, with SceneFlow's host for it, and the scenes that play there. */
  public static String embeddedPath() throws IOException {
    return join(
        Path.of("target", "test-classes").toAbsolutePath().toString(),
        libgdxPath(),
        read("target/embedded.path"));
  }

  /** Dagger and its compiler. */
  public static String daggerPath() throws IOException {
    return read("peers/target/dagger.path");
  }

  /** One class path made of several. */
  public static String join(String... paths) {
    return String.join(File.pathSeparator, paths);
  }

  /** Makes {@code folder} an empty one. */
  public static Path emptied(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    return Files.createDirectories(folder);
  }

  private static String read(String file) throws IOException {
    return Files.readString(Path.of(file)).strip();
  }
}
