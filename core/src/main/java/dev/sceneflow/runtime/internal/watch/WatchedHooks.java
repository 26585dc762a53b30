package dev.sceneflow.runtime.internal.watch;

import dev.sceneflow.runtime.internal.watch.WatchedVisit.Hook;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one visit's hooks, and stops running them if it threw and was forgiven. */
final class WatchedHooks {
  final WatchedVisit visit;

  private volatile @Nullable Consumer<Throwable> forgive;
  private volatile boolean stalled;
  private boolean loaded;

  /** See {@link Watch#forgiveNextScene}. */
  WatchedHooks(WatchedVisit visit, @Nullable Consumer<Throwable> forgive) {
    this.visit = visit;
    this.forgive = forgive;
  }

  void run(Hook<Throwable> hook) throws Throwable {
    if (stalled) {
      return;
    }
    try {
      visit.run(hook);
    } catch (Throwable thrown) {
      Consumer<Throwable> listener = forgive;
      if (listener == null) {
        throw thrown;
      }
      stalled = true;
      listener.accept(thrown);
    }
  }

  void load(Hook<Throwable> hook) throws Throwable {
    run(hook);
    loaded = !stalled;
  }

  void render(Hook<Throwable> hook) throws Throwable {
    run(hook);
    forgive = null;
  }

  /** Runs if the scene's own load returned, whatever happened since. */
  void unload(Hook<Throwable> hook) throws Throwable {
    if (loaded) {
      visit.run(hook);
    }
  }
}
