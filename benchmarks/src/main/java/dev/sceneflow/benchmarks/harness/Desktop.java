package dev.sceneflow.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs programs that open a window: on the machine's display, or on Xvfb if Linux has none. */
public final class Desktop implements AutoCloseable {
  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

  private final Path log;
  private final @Nullable Process xvfb;
  private final Map<String, String> environment;

  /** Starts Xvfb if it is needed. */
  public Desktop(Workspace workspace) throws IOException {
    log = workspace.newLog("errors");
    if (!System.getProperty("os.name").equals("Linux") || System.getenv("DISPLAY") != null) {
      xvfb = null;
      environment = Map.of();
      return;
    }
    xvfb =
        new ProcessBuilder(
                "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(" "))
            .redirectError(Redirect.INHERIT)
            .start();
    environment =
        Map.of("DISPLAY", ":" + xvfb.inputReader(UTF_8).readLine(), "XDG_SESSION_TYPE", "x11");
  }

  /** Runs a main class to its end, and returns the first line that it printed. */
  public Answer run(Jdk jdk, String classPath, String main, String... arguments)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = start(jdk, classPath, main, arguments);
    try (BufferedReader output = process.inputReader(UTF_8)) {
      String line = output.readLine();
      long nanos = System.nanoTime() - start;
      if (process.waitFor() != 0 || line == null) {
        throw failureOf(main);
      }
      return new Answer(line, nanos);
    }
  }

  Process start(Jdk jdk, String classPath, String main, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(jdk.tool("java"), "-cp", classPath));
    if (MAC) {
      command.add("-XstartOnFirstThread");
    }
    if (jdk.version() >= 24) {
      command.addAll(
          List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
    }
    command.add(main);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(log.toFile());
    builder.environment().putAll(environment);

    return builder.start();
  }

  IOException failureOf(String main) throws IOException {
    return new IOException(main + " failed:\n" + Files.readString(log));
  }

  @Override
  public void close() {
    if (xvfb != null) {
      xvfb.destroy();
    }
  }

  /** A program's first line, and how long after its start that came. */
  public record Answer(String line, long nanos) {}
}
