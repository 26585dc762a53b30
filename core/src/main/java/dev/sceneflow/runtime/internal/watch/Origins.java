package dev.sceneflow.runtime.internal.watch;

import java.util.List;

/** Cuts a stack trace down to the game's own calls. */
final class Origins {
  private static final String WRAPPERS = Origins.class.getPackageName() + ".Watched";
  private static final String DIRECTOR = "dev.sceneflow.runtime.internal.director.";

  private Origins() {}

  static List<StackTraceElement> ofCaller() {
    List<StackTraceElement> frames = List.of(new Throwable().getStackTrace());
    return ofGame(frames.subList(1, frames.size()));
  }

  static List<StackTraceElement> ofGame(List<StackTraceElement> frames) {
    return frames.stream()
        .dropWhile(Origins::isRuntime)
        .takeWhile(frame -> !isRuntime(frame))
        .toList();
  }

  private static boolean isRuntime(StackTraceElement frame) {
    return frame.getClassName().startsWith(WRAPPERS) || frame.getClassName().startsWith(DIRECTOR);
  }
}
