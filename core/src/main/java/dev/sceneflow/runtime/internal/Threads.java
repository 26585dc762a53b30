package dev.sceneflow.runtime.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** One game's threads: the one that started it, and workers made on demand. */
public final class Threads {
  private final Thread game = Thread.currentThread();
  private final Set<FutureTask<?>> unfinished = ConcurrentHashMap.newKeySet();
  private @Nullable ExecutorService workers;

  public boolean onGameThread() {
    return Thread.currentThread() == game;
  }

  public void requireGameThread(String what) {
    if (!onGameThread()) {
      throw new IllegalStateException(
          what
              + " works only on the game thread (\""
              + game.getName()
              + "\"), but was called on \""
              + Thread.currentThread().getName()
              + "\". Call it from any hook but @OnPrepare.");
    }
  }

  /** Cancelling the future interrupts the work. */
  public Future<?> submit(Runnable work) {
    if (workers == null) {
      workers = Executors.newCachedThreadPool(Threads::newWorker);
    }
    FutureTask<?> task = new FutureTask<>(work, true);
    unfinished.add(task);
    workers.execute(
        () -> {
          task.run();
          unfinished.remove(task);
        });
    return task;
  }

  /** Whether work that was cancelled is running on, as it does until it notices. */
  public boolean hasStragglers() {
    return unfinished.stream().anyMatch(Future::isCancelled);
  }

  /** Does not wait: a worker that ignores the interrupt must not keep the game from ending. */
  public void shutDown() {
    if (workers != null) {
      workers.shutdownNow();
    }
  }

  private static Thread newWorker(Runnable work) {
    Thread thread = new Thread(work, "sceneflow-worker");
    thread.setDaemon(true);
    return thread;
  }
}
