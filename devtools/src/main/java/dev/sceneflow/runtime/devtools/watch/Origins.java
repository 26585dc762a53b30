package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.scope.Scope;
import java.util.List;

/** Cuts a stack trace down to the game's own calls. */
final class Origins {
  /** What stands between the director and a game's code, in either direction. */
  private static final List<String> RUNTIME =
      List.of(
          RunningGame.class.getPackageName() + ".",
          UserCode.class.getPackageName() + ".",
          Scope.class.getPackageName() + ".",
          Account.class.getName(),
          WorkerTasks.class.getName());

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
    return RUNTIME.stream().anyMatch(frame.getClassName()::startsWith);
  }
}
