package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What runs off the game thread on one visit's behalf. */
final class WorkerTasks {
  /** How long interrupted work may take to stop. */
  private static final long GRACE_NANOS = 1_000_000_000;

  /** A task's late result is closed just after the task returns, and is no leak. */
  private static final long CLEAN_UP_NANOS = 20_000_000;

  private final Set<Task> tasks = ConcurrentHashMap.newKeySet();
  private final OwnThreads threads;
  private volatile long lastEnd = System.nanoTime() - CLEAN_UP_NANOS;
  private @Nullable Long firstAsked;

  WorkerTasks(OwnThreads threads) {
    this.threads = threads;
  }

  /** Called on the game thread, as it hands {@code call} to a worker. */
  UserCode.Question listedWhileRunning(Hook hook, UserCode.Question call) {
    boolean prepares = hook.equals(Hook.PREPARE);
    List<StackTraceElement> origin = prepares ? List.of() : Origins.ofCaller();
    return () -> {
      Task task =
          new Task(Thread.currentThread(), prepares ? "an @OnPrepare hook" : hook.name(), origin);
      tasks.add(task);
      try {
        return call.ask();
      } finally {
        lastEnd = System.nanoTime();
        tasks.remove(task);
      }
    };
  }

  /** Whether all has stopped, or has had its grace since this was first asked. */
  boolean hasHadTimeToStop(long nanoTime) {
    if (firstAsked == null) {
      firstAsked = nanoTime;
    }
    return nanoTime - firstAsked >= GRACE_NANOS
        || (tasks.isEmpty() && threads.alive().isEmpty() && nanoTime - lastEnd >= CLEAN_UP_NANOS);
  }

  List<LeakProbe.Leak> unfinished() {
    return Stream.concat(tasks.stream().map(Task::asLeak), threads.alive().stream()).toList();
  }

  /** One piece of work on one of the game's workers. */
  private record Task(Thread worker, String what, List<StackTraceElement> origin) {
    /** A hook has no caller in the game, so it is shown by where it is stuck. */
    private LeakProbe.Leak asLeak() {
      return new LeakProbe.Leak(
          what + " that ignores its interrupt",
          0,
          origin.isEmpty() ? List.of(worker.getStackTrace()) : origin);
    }
  }
}
