package dev.sceneflow.runtime.internal.scope;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A scope's timers and background tasks, and the clock that they go by. For the game thread only.
 */
final class Jobs {
  private final List<Job> jobs = new ArrayList<>();
  private long nowNanos;

  Job after(Duration delay, Runnable action) {
    if (delay.isNegative()) {
      throw new IllegalArgumentException("A delay cannot be negative, but is " + delay + ".");
    }
    return add(new Timer(nowNanos + TimeUnit.NANOSECONDS.convert(delay), 0, action));
  }

  Job every(Duration period, Runnable action) {
    long nanos = TimeUnit.NANOSECONDS.convert(period);
    if (nanos <= 0) {
      throw new IllegalArgumentException("A period must be positive, but is " + period + ".");
    }
    return add(new Timer(nowNanos + nanos, nanos, action));
  }

  Job add(Job job) {
    jobs.add(job);
    return job;
  }

  void advance(long nanos) throws Throwable {
    nowNanos += nanos;
    // A job that another adds waits for the next frame, so that no chain of them can hang this one.
    for (int i = 0, left = jobs.size(); left > 0; left--) {
      if (jobs.get(i).run(nowNanos)) {
        jobs.remove(i);
      } else {
        i++;
      }
    }
  }

  boolean isWorking() {
    return jobs.stream().anyMatch(job -> job instanceof BackgroundTask<?> task && task.isWorking());
  }

  void cancelAll() {
    jobs.forEach(Job::cancel);
    jobs.clear();
  }
}
