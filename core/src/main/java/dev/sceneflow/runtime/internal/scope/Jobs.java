package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A scope's timers and background tasks, and the clock that they go by. For the game thread only.
 */
final class Jobs {
  private static final long MAX_SECONDS = TimeUnit.DAYS.toSeconds(100 * 365);

  private final List<Job> jobs = new ArrayList<>();
  private final UserCode code;
  private final Assets assets;
  private final Threads threads;
  private final UserCode.Statement runDue = this::runDue;
  private long nowNanos;

  Jobs(UserCode code, Assets assets, Threads threads) {
    this.code = code;
    this.assets = assets;
    this.threads = threads;
  }

  UserCode code() {
    return code;
  }

  Job after(Duration delay, Runnable action) {
    if (delay.isNegative()) {
      throw new IllegalArgumentException("A delay cannot be negative, but is " + delay + ".");
    }
    return add(new Timer(nowNanos + nanosOf(delay), 0, action));
  }

  Job every(Duration period, Runnable action) {
    long nanos = nanosOf(period);
    if (nanos <= 0) {
      throw new IllegalArgumentException("A period must be positive, but is " + period + ".");
    }
    return add(new Timer(nowNanos + nanos, nanos, action));
  }

  <T> Job background(Callable<T> task, Consumer<? super T> onResult) {
    return add(new BackgroundTask<>(task, onResult, code, assets, threads));
  }

  void advance(long nanos) {
    nowNanos += nanos;
    if (!jobs.isEmpty()) {
      code.run(Hook.JOBS, runDue);
    }
  }

  Stream<Holding> list() {
    return jobs.stream()
        .filter(job -> !job.isOver())
        .map(job -> new Holding(job instanceof Timer ? Holding.Kind.TIMER : Holding.Kind.TASK, 0));
  }

  boolean hasBackgroundWork() {
    for (int i = 0; i < jobs.size(); i++) {
      if (jobs.get(i) instanceof BackgroundTask<?> task && task.isWorking()) {
        return true;
      }
    }
    return false;
  }

  void cancelAll() {
    jobs.forEach(Job::cancel);
    jobs.clear();
  }

  /** Ages stand for never, and must not overflow. */
  private static long nanosOf(Duration time) {
    return TimeUnit.SECONDS.toNanos(Math.max(-1, Math.min(MAX_SECONDS, time.getSeconds())))
        + time.getNano();
  }

  private Job add(Job job) {
    jobs.add(job);
    return job;
  }

  private void runDue() throws Throwable {
    // A job that another adds waits for the next frame, so that no chain of them can hang this one.
    for (int i = 0, count = jobs.size(); i < count; i++) {
      jobs.get(i).run(nowNanos);
    }
    jobs.removeIf(Job::isOver);
  }
}
