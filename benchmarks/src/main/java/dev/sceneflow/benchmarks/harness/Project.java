package dev.sceneflow.benchmarks.harness;

import dev.sceneflow.benchmarks.peers.CopyingProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sources that a benchmark writes, and the runs of javac on them. Each run is a new process. */
public final class Project {
  private final Path root;

  /** A project in this folder, whose classes are all in the package {@code game}. */
  public Project(Path root) {
    this.root = root;
  }

  /** Writes a class's source, less its package line. */
  public Project source(String name, String text) throws IOException {
    write(root.resolve("src/game/" + name + ".java"), "package game;\n\n" + text);
    return this;
  }

  /** Writes a resource. */
  public Project resource(String path, String text) throws IOException {
    write(classes().resolve(path), text);
    return this;
  }

  /** Where its classes and resources go. */
  public Path classes() {
    return root.resolve("classes");
  }

  /** Removes all that compiles have left, reports included. */
  public Project clean() throws IOException {
    Workspace.emptied(classes());
    Workspace.emptied(generated());
    return this;
  }

  /** Compiles with SceneFlow's processor, and returns the nanoseconds that it took. */
  public long compile(String... options) throws IOException, InterruptedException {
    return compileWith(Workspace.processorPath(), gamePath(), options);
  }

  /** Like {@link #compile}, with another processor. */
  public long compileWith(String processorPath, String classPath, String... options)
      throws IOException, InterruptedException {
    Files.createDirectories(generated());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-cp", classPath, "-processorpath", processorPath, "-s", generated().toString()));
    arguments.addAll(List.of(options));
    return javac(arguments, root.resolve("src"));
  }

  /** Compiles with a processor that only copies what SceneFlow generated in {@code other}. */
  public long compileCopying(Project other) throws IOException, InterruptedException {
    return compileWith(
        Workspace.ownClasses(),
        gamePath(),
        "-processor",
        CopyingProcessor.class.getName(),
        "-Acopies=" + other.generated().resolve("game").toAbsolutePath());
  }

  /** Compiles the sources and what {@link #compile} generated from them, with no processor. */
  public long compilePlain() throws IOException, InterruptedException {
    return javac(List.of("-cp", gamePath(), "-proc:none"), root);
  }

  private static String gamePath() throws IOException {
    return Workspace.join(Workspace.gamePath(), Workspace.ownClasses());
  }

  private Path generated() {
    return root.resolve("generated");
  }

  private long javac(List<String> options, Path sources) throws IOException, InterruptedException {
    Path list = root.resolve("sources.txt");
    try (Stream<Path> files = Files.walk(sources)) {
      Files.write(
          list,
          files
              .map(file -> root.relativize(file).toString())
              .filter(name -> name.endsWith(".java"))
              .sorted()
              .toList());
    }
    List<String> command =
        new ArrayList<>(
            List.of(Jdk.current().tool("javac"), "-J-Xmx1g", "-d", "classes", "@" + list));
    command.addAll(options);
    Path log = root.resolve("javac.log");
    ProcessBuilder javac =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    long start = System.nanoTime();
    if (javac.start().waitFor() != 0) {
      throw new IOException("javac failed. See " + log + ".");
    }
    return System.nanoTime() - start;
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
