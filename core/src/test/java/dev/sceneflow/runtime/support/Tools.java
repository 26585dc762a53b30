package dev.sceneflow.runtime.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The outside programs that window tests need. */
public final class Tools {
  private Tools() {}

  /** Skips the test if one of the programs is missing, or fails it under {@code CI=true}. */
  public static void require(String... programs) {
    for (String program : programs) {
      boolean found =
          Pattern.compile(File.pathSeparator)
              .splitAsStream(System.getenv().getOrDefault("PATH", ""))
              .anyMatch(folder -> new File(folder, program).canExecute());
      require(found, "This test needs " + program + " on the PATH.");
    }
  }

  /** Skips the test unless the condition holds, or fails it under {@code CI=true}. */
  public static void require(boolean condition, String reason) {
    if (condition) {
      return;
    }
    if ("true".equals(System.getenv("CI"))) {
      throw new AssertionError(reason);
    }
    System.err.println("Skipped: " + reason);
    Assumptions.abort(reason);
  }

  /** The {@code java} of a JDK 25: the one in {@code JDK25_HOME}, or one beside the running JDK. */
  public static Path java25() {
    File[] installed = new File(System.getProperty("java.home")).getParentFile().listFiles();
    Optional<Path> java =
        Stream.concat(
                Stream.ofNullable(System.getenv("JDK25_HOME")).map(File::new),
                Stream.of(installed).filter(home -> home.getName().matches(".*\\b25\\b.*")))
            .map(home -> home.toPath().resolve("bin").resolve("java"))
            .filter(Files::isExecutable)
            .findFirst();
    require(java.isPresent(), "This test needs a JDK 25 in JDK25_HOME.");
    return java.orElseThrow();
  }

  /**
   * Waits up to half a minute for a condition, and fails with the description if it never holds.
   */
  public static void await(BooleanSupplier condition, Supplier<String> description) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("Waited in vain for " + description.get());
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }
}
