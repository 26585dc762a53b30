package dev.sceneflow.runtime.internal;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;

/** The runtime's one logger, {@code dev.sceneflow}. */
public final class Log {
  private static final Logger LOGGER = System.getLogger("dev.sceneflow");

  private Log() {}

  public static boolean isDebugging() {
    return LOGGER.isLoggable(Level.DEBUG);
  }

  public static void debug(String message) {
    LOGGER.log(Level.DEBUG, message);
  }

  public static void warning(String message) {
    LOGGER.log(Level.WARNING, message);
  }

  public static void error(String message, Throwable thrown) {
    LOGGER.log(Level.ERROR, message, thrown);
  }
}
