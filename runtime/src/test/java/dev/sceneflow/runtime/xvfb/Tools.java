package dev.sceneflow.runtime.xvfb;

import java.io.File;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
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
