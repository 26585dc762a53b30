package dev.sceneflow.gdx.internal;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.runtime.xvfb.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

final class RehearsalTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void theSpareThreadLoadsNoNativeLibraryAndStartsNoLogging() {
    try (Program program = Program.start("", Program.java(NewLibraries.class.getName()))) {
      assertThat(program.awaitSuccess()).isEmpty();
    }
  }

  @Test
  void thereIsNoneThatARecordingWouldShow() {
    List<String> command = Program.java("-XX:StartFlightRecording", NewLibraries.class.getName());
    try (Program program = Program.start("", command)) {
      assertThat(program.awaitSuccess()).contains("No rehearsal");
    }
  }

  /** Prints the libraries that the thread has loaded, which takes a JVM that has none yet. */
  static final class NewLibraries {
    private NewLibraries() {}

    public static void main(String[] args) throws IOException, InterruptedException {
      System.setProperty("java.util.logging.config.class", LoggingSetup.class.getName());
      Thread spare = Rehearsal.prepare().orElse(null);
      if (spare == null) {
        System.out.println("No rehearsal");
        return;
      }
      Set<String> before = libraries();
      spare.start();
      spare.join();
      libraries().stream()
          .filter(library -> !before.contains(library))
          .forEach(System.out::println);
    }

    private static Set<String> libraries() throws IOException {
      return Files.readAllLines(Path.of("/proc/self/maps")).stream()
          .filter(mapping -> mapping.contains(".so"))
          .map(mapping -> mapping.substring(mapping.indexOf('/')))
          .collect(toSet());
    }
  }

  /** Stands in for a logging backend, which may load a library of its own. */
  public static final class LoggingSetup {
    public LoggingSetup() {
      if (!Thread.currentThread().getName().equals("main")) {
        System.out.println("Logging started on " + Thread.currentThread());
      }
    }
  }
}
