package dev.sceneflow.runtime.internal;

import org.jspecify.annotations.Nullable;

/**
 * The runtime's one log: the {@code System.Logger} named {@code dev.sceneflow}, or on Android the
 * standard error.
 */
public final class Log {
  private static final Sink SINK = open();

  private Log() {}

  public static boolean isDebugging() {
    return SINK.isDebugging();
  }

  public static void debug(String message) {
    SINK.write("DEBUG", message, null);
  }

  public static void warning(String message) {
    SINK.write("WARNING", message, null);
  }

  public static void error(String message, Throwable thrown) {
    SINK.write("ERROR", message, thrown);
  }

  private static Sink open() {
    try {
      return new SystemLogger();
    } catch (LinkageError absent) {
      return new Sink();
    }
  }

  /** Android sends the standard error to its own log. */
  private static class Sink {
    boolean isDebugging() {
      return false;
    }

    void write(String level, String message, @Nullable Throwable thrown) {
      System.err.println("dev.sceneflow " + level + ": " + message);
      if (thrown != null) {
        thrown.printStackTrace(System.err);
      }
    }
  }

  private static final class SystemLogger extends Sink {
    private final System.Logger.Level debug = System.Logger.Level.DEBUG;
    private final System.Logger logger = System.getLogger("dev.sceneflow");

    @Override
    boolean isDebugging() {
      return logger.isLoggable(debug);
    }

    @Override
    void write(String level, String message, @Nullable Throwable thrown) {
      logger.log(System.Logger.Level.valueOf(level), message, thrown);
    }
  }
}
