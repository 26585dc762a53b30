package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** One scene's {@code @OnPrepare} hooks, running on a worker. */
final class Preparation implements Progress {
  private final UserCode code;
  private final Future<?> work;
  private volatile boolean done;
  private volatile boolean cancelled;
  private volatile float fraction;
  private volatile @Nullable Throwable thrown;

  Preparation(Hooks hooks, UserCode code, Threads threads) {
    this.code = code;
    UserCode.Statement prepare = code.forWorker(Hook.PREPARE, () -> hooks.run(this));
    work = threads.submit(() -> runOnWorker(prepare));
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
    return done;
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

  private void runOnWorker(UserCode.Statement prepare) {
    try {
      prepare.run();
      report(1, 1);
    } catch (Throwable e) {
      thrown = e;
    } finally {
      done = true;
    }
  }

  /** The hooks. */
  interface Hooks {
    void run(Progress progress) throws Throwable;
  }
}
