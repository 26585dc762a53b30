package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.spi.Wiring;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Finds the scenes, groups and layers that something still holds after their game has ended. */
final class Survivors {
  /** A collection takes milliseconds, so games are looked at in batches. */
  private static final int GAMES_PER_COLLECTION = 100;

  private static final int COLLECTIONS = 4;

  private final Problems problems;
  private final List<Watched> watched = new ArrayList<>();

  /** They hold the services, which is where a scene is most often left behind. */
  private final List<Wiring> endedGames = new ArrayList<>();

  Survivors(Problems problems) {
    this.problems = problems;
  }

  void watch(Object instance, Footsteps path) {
    watched.add(
        new Watched(new WeakReference<>(instance), instance.getClass().getSimpleName(), path));
  }

  void gameEnded(Wiring game) {
    endedGames.add(game);
    if (endedGames.size() == GAMES_PER_COLLECTION) {
      report();
    }
  }

  void report() {
    WeakReference<Object> unheld = new WeakReference<>(new Object());
    for (int i = 0; i < COLLECTIONS && !watched.isEmpty(); i++) {
      // A worker that was just interrupted needs a moment to let go.
      LockSupport.parkNanos(i * 50_000_000L);
      System.gc();
      if (!unheld.refersTo(null)) {
        Log.warning(
            "The walk cannot look for scenes that stay reachable, since this JVM ignores System.gc().");
        watched.clear();
      }
      watched.removeIf(each -> each.instance().refersTo(null));
    }
    for (Watched survivor : watched) {
      problems.add(
          survivor.name()
              + " is still reachable after it was unloaded. A service, a static field or a thread holds it:"
              + " remove its listeners with SceneScope.subscribe, and run its work with SceneScope.background.",
          survivor.path());
    }
    watched.clear();
    endedGames.clear();
  }

  private record Watched(WeakReference<Object> instance, String name, Footsteps path) {}
}
