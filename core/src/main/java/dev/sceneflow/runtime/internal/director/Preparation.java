package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.internal.scope.Threads;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One scene's {@code @OnPrepare} hooks, running on a worker. */
final class Preparation implements Progress {
  private final CountDownLatch done = new CountDownLatch(1);
  private final Future<?> work;
  private volatile boolean cancelled;
  private volatile float fraction;
  private volatile @Nullable Throwable thrown;

  Preparation(Hooks hooks, Threads threads) {
    work = threads.submit(() -> run(hooks));
  }

  @Override
  public synchronized void report(long done, long total) {
    if (total > 0) {
      fraction = Math.max(fraction, Math.min(1, (float) done / total));
    }
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  float fraction() {
    return fraction;
  }

  boolean isDone() {
    return done.getCount() == 0;
  }

  @Nullable Throwable thrown() {
    return thrown;
  }

  void cancel() {
    cancelled = true;
    work.cancel(true);
  }

  private void run(Hooks hooks) {
    try {
      hooks.run(this);
      report(1, 1);
    } catch (Throwable e) {
      thrown = e;
    } finally {
      done.countDown();
    }
  }

  /** The hooks. */
  interface Hooks {
    void run(Progress progress) throws Throwable;
  }
}
