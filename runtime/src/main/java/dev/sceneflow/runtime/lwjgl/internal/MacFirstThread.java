package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.lwjgl.WindowException;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/** macOS allows windows on a process's first thread only, where Java runs main only if told to. */
public final class MacFirstThread {
  private static final String FLAG = "-XstartOnFirstThread";

  private MacFirstThread() {}

  /** On macOS without the flag, runs the program again with it, and does not return. */
  public static void relaunchIfNeeded() {
    if (!System.getProperty("os.name", "").startsWith("Mac")
        || Configuration.GLFW_LIBRARY_NAME.get("").contains("glfw_async")) {
      return;
    }
    ProcessHandle self = ProcessHandle.current();
    if (!"1".equals(System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + self.pid()))) {
      ProcessHandle.Info info = self.info();
      System.exit(
          runToEnd(
              command(
                  info.command().orElse(""),
                  info.arguments().map(List::of).orElse(List.of()),
                  Thread.currentThread().getName())));
    }
  }

  /** The command to run again, if it is a plain {@code java} whose main thread is asking. */
  static List<String> command(String executable, List<String> arguments, String thread) {
    // A second debugger could not bind the first one's port.
    boolean debugged =
        arguments.stream().anyMatch(argument -> argument.startsWith("-agentlib:jdwp"));
    if (!executable.endsWith("/java")
        || arguments.isEmpty()
        || arguments.contains(FLAG)
        || debugged
        || !thread.equals("main")) {
      throw wrongThread(null);
    }
    return Stream.concat(Stream.of(executable, FLAG), arguments.stream()).toList();
  }

  static int runToEnd(List<String> command) {
    try {
      Process game = new ProcessBuilder(command).inheritIO().start();
      Runtime.getRuntime().addShutdownHook(new Thread(game::destroy));
      return game.onExit().join().exitValue();
    } catch (IOException e) {
      throw wrongThread(e);
    }
  }

  static WindowException wrongThread(@Nullable Throwable cause) {
    return new WindowException(
        WindowException.Reason.WRONG_THREAD,
        "macOS opens windows on a process's first thread only. Start the JVM with "
            + FLAG
            + ", and call GameWindow.run on the main thread.",
        cause);
  }
}
