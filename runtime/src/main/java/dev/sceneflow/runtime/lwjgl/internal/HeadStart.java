package dev.sceneflow.runtime.lwjgl.internal;

import java.lang.invoke.MethodHandles;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A part of the launch that runs on a spare thread, while the game thread does another. */
final class HeadStart {
  private final CompletableFuture<Void> done;

  HeadStart(Runnable work) {
    done = CompletableFuture.runAsync(work, task -> new Thread(task, "sceneflow-launch").start());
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
}
