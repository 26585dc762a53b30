package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.Log;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A part of the launch that runs on a spare thread, while the game thread does another. */
final class HeadStart {
  private final CompletableFuture<Void> done;

  private HeadStart(Runnable work) {
    done = CompletableFuture.runAsync(work, task -> new Thread(task, "sceneflow-launch").start());
  }

  static HeadStart on(Runnable work) {
    return new HeadStart(work);
  }

  /** A JVM is slow to set up its logging and its first record, and the first frame needs both. */
  static HeadStart onTheJvm() {
    return on(
        () -> {
          boolean unusedLogging = Log.isDebugging();
          int unusedHash = WindowMetrics.EMPTY.hashCode();
        });
  }

  /** Runs the static initialisers, in which LWJGL loads and binds its libraries. */
  static void initialize(Class<?>... classes) {
    for (Class<?> type : classes) {
      try {
        MethodHandles.lookup().ensureInitialized(type);
      } catch (IllegalAccessException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
  }

  /** Waits for the end, and rethrows: only the first to initialise a class learns why it failed. */
  void await() {
    try {
      done.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof LinkageError error) {
        throw error;
      }
      throw e;
    }
  }

  /** Waits for the end of work that the game thread repeats, and so fails at itself. */
  void awaitQuietly() {
    done.exceptionally(failure -> null).join();
  }
}
