package dev.sceneflow.runtime.internal;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Worker threads, made on demand. A fixed pool would not do: it makes a thread for each task until
 * it is full, though all are idle.
 */
final class Workers {
  /** Far more than there are cores, since a task may wait for a socket or for another task. */
  private static final int MOST_TURNS = 128;

  private final Set<FutureTask<?>> running = ConcurrentHashMap.newKeySet();
  private final Queue<FutureTask<?>> waiting = new ArrayDeque<>();
  private int turnsTaken;
  private @Nullable ExecutorService pool;

  synchronized void startAtOnce(FutureTask<?> task) {
    pool().execute(() -> run(task));
  }

  synchronized void startInTurn(FutureTask<?> task) {
    if (turnsTaken == MOST_TURNS) {
      waiting.add(task);
      return;
    }
    pool()
        .execute(
            () -> {
              for (FutureTask<?> next = task; next != null; next = passTurn()) {
                run(next);
              }
            });
    turnsTaken++;
  }

  boolean hasStragglers() {
    return running.stream().anyMatch(Future::isCancelled);
  }

  synchronized void shutDown() {
    waiting.clear();
    if (pool != null) {
      pool.shutdownNow();
    }
  }

  private void run(FutureTask<?> task) {
    running.add(task);
    task.run();
    running.remove(task);
    // The interrupt that cancelled this task is not meant for the next.
    Thread.interrupted();
  }

  private synchronized @Nullable FutureTask<?> passTurn() {
    FutureTask<?> next = waiting.poll();
    if (next == null) {
      turnsTaken--;
    }
    return next;
  }

  private ExecutorService pool() {
    if (pool == null) {
      pool = Executors.newCachedThreadPool(Workers::newThread);
    }
    return pool;
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "sceneflow-worker");
    thread.setDaemon(true);
    return thread;
  }
}
