package dev.sceneflow.runtime.xvfb;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process that a test started. Closing it ends it. */
public final class Program implements AutoCloseable {
  private final Process process;
  private final Path log;

  private Program(Process process, Path log) {
    this.process = process;
    this.log = log;
  }

  /** Starts a command on the given display, or on none if that is empty. */
  public static Program start(String display, List<String> command) {
    try {
      Path log = Files.createTempFile("sceneflow", ".log");
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
      builder
          .environment()
          .keySet()
          .removeAll(
              List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "JAVA_TOOL_OPTIONS"));
      if (!display.isEmpty()) {
        builder.environment().put("DISPLAY", display);
      }
      return new Program(builder.start(), log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The command that runs this JVM's {@code java} with these arguments, on the tests' class path.
   */
  public static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    return command;
  }

  /** All that it has printed, on either stream. */
  public String output() {
    try {
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until it has printed {@code text}. */
  public void awaitOutput(String text) {
    Tools.await(
        () -> !process.isAlive() || output().contains(text),
        () -> '"' + text + "\" in:\n" + output());
    assertThat(output()).contains(text);
  }

  /** Sends it a signal, such as {@code INT}. */
  public void signal(String name) {
    try (Program kill = start("", List.of("sh", "-c", "kill -s " + name + " " + process.pid()))) {
      kill.awaitSuccess();
    }
  }

  /** Waits until it ends, and returns its exit status. */
  public int awaitExit() {
    Tools.await(
        () -> !process.isAlive(), () -> "the program to end. It printed:\n" + outputWithThreads());
    return process.exitValue();
  }

  /** Waits until it ends, checks that it did so with status 0, and returns its output. */
  public String awaitSuccess() {
    int status = awaitExit();
    assertWithMessage("The exit status, after:\n%s", output()).that(status).isEqualTo(0);
    return output();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
    process.destroyForcibly();
    try {
      Files.deleteIfExists(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A JVM answers this signal with its threads' stacks, which say where it hangs. */
  private String outputWithThreads() {
    signal("QUIT");
    process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
    return output();
  }
}
