package dev.sceneflow.runtime.devtools.launch;

import org.jspecify.annotations.Nullable;

/** A mistake in where to start. It has no stack trace, since no code is at fault. */
final class LaunchException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  LaunchException(String source, @Nullable String problem) {
    super("In " + source + ": " + problem);
    setStackTrace(new StackTraceElement[0]);
  }
}
