package dev.sceneflow.runtime.internal.watch;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.world.SceneState;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One watched life of a scene or group, which is charged with all that its code makes. */
final class WatchedVisit implements Visit {
  final Class<?> type;
  final Inventory inventory = new Inventory();
  final Work work;

  private final Visit visit;
  private final Watch watch;
  private final OwnThreads threads;
  private final SceneScope scope;
  private boolean closed;

  WatchedVisit(Class<?> type, Visit visit, Watch watch, OwnThreads threads) {
    this.type = type;
    this.visit = visit;
    this.watch = watch;
    this.threads = threads;
    this.work = new Work(threads);
    this.scope = new WatchedScope(visit.scope(), this);
    whenClosed(
        () -> {
          closed = true;
          inventory.clear();
        });
  }

  /** A scope closes newest first, so this runs after all that the scene goes on to own. */
  void whenClosed(Runnable action) {
    visit.scope().<AutoCloseable>own(action::run);
  }

  /** Runs the owner's code, on any thread. */
  <T, E extends Throwable> T call(Code<T, E> code) throws E {
    Object before = watch.charge(this);
    try {
      return threads.watch(code);
    } finally {
      watch.charge(before);
    }
  }

  <E extends Throwable> void run(Hook<E> hook) throws E {
    this.<Boolean, E>call(
        () -> {
          hook.run();
          return true;
        });
  }

  boolean isClosed() {
    return closed;
  }

  /** Whether all that is still there has been left behind. */
  boolean isOver(long nanoTime) {
    return closed && work.hasHadTimeToStop(nanoTime);
  }

  @Override
  public SceneScope scope() {
    return scope;
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return visit.request(transition, arguments);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return visit.requestResult(transition, onResult, arguments);
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <A extends @Nullable Object> A argument(int index) {
    return visit.argument(index);
  }

  @Override
  public <G> G group(Class<G> group) {
    return visit.group(group);
  }

  @Override
  public SceneFailure failure() {
    return visit.failure();
  }

  @Override
  public SceneState state() {
    return visit.state();
  }

  /** A game's code that has a result. */
  interface Code<T, E extends Throwable> {
    T call() throws E;
  }

  /** A game's code that has none. */
  interface Hook<E extends Throwable> {
    void run() throws E;
  }
}
