package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A job that is due when a worker has its result, and the images that it loaded are uploaded. */
final class BackgroundTask<T> implements Job {
  private final CompletableFuture<T> result = new CompletableFuture<>();
  private final Consumer<? super T> onResult;
  private final Assets assets;
  private final Future<?> work;
  private final AtomicBoolean claimed = new AtomicBoolean();

  BackgroundTask(
      Callable<T> task,
      Consumer<? super T> onResult,
      UserCode code,
      Assets assets,
      Threads threads) {
    requireNonNull(task, "task");
    this.onResult = requireNonNull(onResult, "onResult");
    this.assets = assets;
    this.work =
        code.start(
            Hook.TASK,
            () -> result.complete(task.call()),
            threads.inTurn(),
            result::completeExceptionally);
  }

  @Override
  public void run(long nowNanos) throws Throwable {
    if (result.isDone() && assets.allUploaded() && claimed.compareAndSet(false, true)) {
      try {
        onResult.accept(result.get());
      } catch (ExecutionException e) {
        throw requireNonNull(e.getCause());
      }
    }
  }

  @Override
  public boolean isOver() {
    return claimed.get();
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // discard throws nothing.
  public void cancel() {
    if (claimed.compareAndSet(false, true)) {
      work.cancel(true);
      result.thenAccept(BackgroundTask::discard);
    }
  }

  boolean isWorking() {
    return !result.isDone() && !claimed.get();
  }

  private static void discard(@Nullable Object unwanted) {
    if (unwanted instanceof AutoCloseable resource) {
      try {
        resource.close();
      } catch (Throwable e) {
        Log.error("Could not close the late result of a background task.", e);
      }
    }
  }
}
