package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One scene's {@code @OnPrepare} hooks, running on a worker. */
final class Preparation implements Progress {
  private final UserCode code;
  private final Future<?> work;
  private volatile boolean cancelled;
  private volatile float fraction;
  private volatile @Nullable Throwable thrown;

  Preparation(Function<Progress, UserCode.Statement> hooks, UserCode code, Threads threads) {
    this.code = code;
    work = code.start(Hook.PREPARE, hooks.apply(this), threads, failure -> thrown = failure);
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
    return isDone() && thrown == null ? 1 : fraction;
  }

  boolean isDone() {
    return work.isDone();
  }

  /** Throws what the worker threw, as a failure of the scene. */
  void requireSuccess() {
    if (thrown != null) {
      code.fail(Hook.PREPARE, thrown);
    }
  }

  void cancel() {
    cancelled = true;
    work.cancel(true);
  }
}
