package dev.sceneflow.builds;

import dev.sceneflow.runtime.support.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The release that today's jars must not break, built from the history and kept in target. */
final class Release {
  private static final String VERSION = "1.0.0";
  private static final String COMMIT = "e75652f8f69de1d5ae65af602c17ed6c246e9291";
  private static final Path FOLDER = Checkout.TARGET.resolve("release-" + COMMIT);
  private static final String DEPENDENCIES = "target/dependencies.path";

  private Release() {}

  static Jars jars() throws IOException, InterruptedException {
    build();
    return new Jars(path("runtime"), path("processor"));
  }

  /** A page of its docs, with nothing changed but the version, as by a game that upgrades. */
  static Page page(String path) throws IOException, InterruptedException {
    build();
    String markdown = Files.readString(FOLDER.resolve(path));
    return new Page(path, markdown.replace(VERSION, Checkout.version()));
  }

  /** Skips the test in a copy with no history, or fails it under {@code CI=true}. */
  private static synchronized void build() throws IOException, InterruptedException {
    // The build writes this last, so one that was cut short is done again.
    if (Files.exists(FOLDER.resolve("processor").resolve(DEPENDENCIES))) {
      return;
    }
    Tools.require(isInHistory(), "This test needs git, and the history back to " + COMMIT + ".");
    Path archive = Files.createDirectories(FOLDER).resolve("sources.zip");
    new Command(Checkout.ROOT, "git").with("archive", "--output=" + archive, COMMIT).succeeds();
    new Command(FOLDER, Jdk.CURRENT.tool("jar")).with("-xf", archive.toString()).succeeds();
    Maven.in(FOLDER)
        .with("--projects", "runtime,processor", "--also-make", "-Dmaven.test.skip")
        .with("package", Maven.BUILD_CLASSPATH, "-DincludeScope=runtime")
        .with("-Dmdep.outputFile=" + DEPENDENCIES)
        .succeeds();
  }

  private static boolean isInHistory() throws InterruptedException {
    try {
      ProcessBuilder git = new ProcessBuilder("git", "cat-file", "-e", COMMIT);
      return git.directory(Checkout.ROOT.toFile()).start().waitFor() == 0;
    } catch (IOException noGit) {
      return false;
    }
  }

  private static String path(String module) throws IOException {
    Path folder = FOLDER.resolve(module);
    return folder.resolve("target/sceneflow-" + module + "-" + VERSION + ".jar")
        + File.pathSeparator
        + Files.readString(folder.resolve(DEPENDENCIES));
  }
}
