package dev.sceneflow.runtime.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Holds the JVM's exit, as on SIGTERM or Ctrl+C, until the game thread has ended the game.
 *
 * <p>A host opens one on the game thread, asks {@link #isRequested} between frames, and closes it
 * once all is unloaded.
 */
public final class OrderlyExit implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Thread game = Thread.currentThread();
  private final Thread hook = new Thread(this::awaitGame, "sceneflow-exit");
  private final Duration patience;
  private final Runnable onRequest;
  private volatile boolean requested;
  private volatile boolean noticed;
  private volatile boolean closed;

  OrderlyExit(Duration patience, Runnable onRequest) {
    this.onRequest = onRequest;
    this.patience = patience;
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException exitingAlready) {
      requested = true;
    }
  }

  public static OrderlyExit open() {
    return open(() -> {});
  }

  /** For a host whose loop is not its own. {@code onRequest} runs on another thread. */
  public static OrderlyExit open(Runnable onRequest) {
    return new OrderlyExit(PATIENCE, onRequest);
  }

  /** Whether the JVM wants to exit. From the first true on, the thread is not interrupted. */
  public boolean isRequested() {
    if (!requested) {
      return false;
    }
    synchronized (this) {
      noticed = true;
      // An interrupt that came too late to end a frame would fail a scene's last write to a file.
      boolean unusedInterrupt = Thread.interrupted();
      return true;
    }
  }

  @Override
  public void close() {
    closed = true;
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exitingAlready) {
      // The hook is running, and sees that this is closed.
    }
  }

  private void awaitGame() {
    requested = true;
    onRequest.run();
    Duration fifth = patience.dividedBy(5);
    if (!await(() -> closed, fifth.multipliedBy(2))) {
      interruptStuckFrame();
      if (!await(() -> closed, fifth.multipliedBy(3))) {
        reportHang();
        return;
      }
    }
    // For what the program does after the game, and for the JVM to print a failure on the way out.
    await(() -> false, fifth);
  }

  private synchronized void interruptStuckFrame() {
    if (!noticed) {
      game.interrupt();
    }
  }

  /** Returns false if the time ran out while the game thread might still have got there. */
  private boolean await(BooleanSupplier done, Duration time) {
    long deadline = System.nanoTime() + time.toNanos();
    while (!done.getAsBoolean() && game.isAlive() && !isInSystemExit()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      try {
        game.join(10);
      } catch (InterruptedException e) {
        return false;
      }
    }
    return true;
  }

  /** That call waits for this hook, and never returns. */
  private boolean isInSystemExit() {
    return Arrays.stream(game.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals("java.lang.Runtime")
                    && frame.getMethodName().equals("exit"));
  }

  /** Not through the log, which the JDK closes in a shutdown hook of its own. */
  private void reportHang() {
    StringBuilder message =
        new StringBuilder("SceneFlow: the game did not end within ")
            .append(patience.toMillis())
            .append(" ms, so the JVM exits with scenes still loaded. The game thread is");
    for (StackTraceElement frame : game.getStackTrace()) {
      message.append("\n\tat ").append(frame);
    }
    System.err.println(message);
  }
}
