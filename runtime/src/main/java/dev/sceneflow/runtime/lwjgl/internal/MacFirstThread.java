package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.lwjgl.WindowException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/** macOS allows windows on a process's first thread only, where Java runs main only if told to. */
public final class MacFirstThread {
  private static final String FLAG = "-XstartOnFirstThread";

  /** LWJGL's build of GLFW that passes its calls to the first thread. */
  private static final String ASYNC_GLFW = "glfw_async";

  private MacFirstThread() {}

  /**
   * On macOS without the flag, runs the program again with it, and does not return. An app from
   * {@code jpackage}, which has no {@code java} to run, gets a GLFW that needs no flag.
   */
  public static void arrange() {
    if (!System.getProperty("os.name", "").startsWith("Mac")
        || Configuration.GLFW_LIBRARY_NAME.get("").contains(ASYNC_GLFW)) {
      return;
    }
    ProcessHandle self = ProcessHandle.current();
    if ("1".equals(System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + self.pid()))) {
      return;
    }
    if (System.getProperty("jpackage.app-path") != null) {
      Configuration.GLFW_LIBRARY_NAME.set(ASYNC_GLFW);
      return;
    }
    ProcessHandle.Info info = self.info();
    System.exit(
        runToEnd(
            command(
                info.command().orElse(""),
                info.arguments().map(List::of).orElse(List.of()),
                Thread.currentThread().getName())));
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
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(game)));
      return game.onExit().join().exitValue();
    } catch (IOException e) {
      throw wrongThread(e);
    }
  }

  /** Whoever stopped this process expects the game to have saved once it has gone. */
  private static void stop(Process game) {
    game.destroy();
    game.onExit().completeOnTimeout(game, 10, TimeUnit.SECONDS).join();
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
