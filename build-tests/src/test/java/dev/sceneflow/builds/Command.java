package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A tool's command line, which runs to its end in a project's folder. */
final class Command {
  /** A first build has much to download. */
  private static final int PATIENCE_MINUTES = 10;

  private final ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);

  Command(Path folder, Object program) {
    builder.directory(folder.toFile()).command().add(program.toString());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
  }

  Command with(String... arguments) {
    return with(List.of(arguments));
  }

  Command with(List<String> arguments) {
    builder.command().addAll(arguments);
    return this;
  }

  Command environment(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  List<String> line() {
    return builder.command();
  }

  /** Checks that the tool succeeds, and returns what it printed. */
  String succeeds() throws IOException, InterruptedException {
    return run(true);
  }

  /** Checks that the tool fails, and returns what it printed. */
  String fails() throws IOException, InterruptedException {
    return run(false);
  }

  private String run(boolean success) throws IOException, InterruptedException {
    Path log = Files.createTempFile("sceneflow", ".log");
    Process process = builder.redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertWithMessage("In %s, %s printed:\n%s", builder.directory(), builder.command(), output)
          .that(ended ? describe(process.exitValue() == 0) : "no end")
          .isEqualTo(describe(success));
      return output;
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }

  private static String describe(boolean success) {
    return success ? "success" : "failure";
  }
}
