package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

/** A job that is due once, or at a steady rate. */
final class Timer implements Job {
  private final Runnable action;
  private final long periodNanos;
  private long dueNanos;
  private volatile boolean over;

  /** A period of 0 means once. */
  Timer(long dueNanos, long periodNanos, Runnable action) {
    this.dueNanos = dueNanos;
    this.periodNanos = periodNanos;
    this.action = requireNonNull(action, "action");
  }

  @Override
  public void run(long nowNanos) {
    while (!over && nowNanos - dueNanos >= 0) {
      over = periodNanos == 0;
      dueNanos += periodNanos;
      action.run();
    }
  }

  @Override
  public boolean isOver() {
    return over;
  }

  @Override
  public void cancel() {
    over = true;
  }
}
