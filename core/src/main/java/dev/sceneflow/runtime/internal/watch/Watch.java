package dev.sceneflow.runtime.internal.watch;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches one game's visits, and reports what outlives them. Used on the game thread. */
public final class Watch {
  private final @Nullable LeakProbe probe;
  private final Consumer<Leak> onLeak;
  private final List<WatchedVisit> visits = new ArrayList<>();

  @SuppressWarnings("ThreadLocalUsage") // The runtime keeps no static state.
  private final OwnThreads.Births births = new OwnThreads.Births();

  private @Nullable Consumer<Throwable> onNextFailure;

  /** Without a probe, only threads and background work can be found. */
  public Watch(Optional<LeakProbe> probe, Consumer<Leak> onLeak) {
    this.probe = probe.orElse(null);
    this.onLeak = onLeak;
  }

  /** The same game, with each of its scenes and groups watched. */
  public Wiring over(Wiring game) {
    Wiring.Builder builder = Wiring.builder(game.globalRequests());
    for (SceneInfo scene : game.table().scenes()) {
      builder.scene(new WatchedScene<>(game.scene(scene.name()), this));
    }
    game.groups().forEach(group -> builder.group(new WatchedGroup<>(group, this)));
    game.table().globals().forEach(builder::global);
    Wiring watched = builder.build();
    return game.start()
        .map(start -> watched.startAt(start.scene(), start.arguments().toArray()))
        .orElse(watched);
  }

  /** Reports on the visits that have ended, but for those whose work may be about to stop. */
  public void poll() {
    long now = System.nanoTime();
    for (int i = 0; i < visits.size(); i++) {
      if (visits.get(i).isOver(now)) {
        WatchedVisit visit = visits.remove(i--);
        List<LeakProbe.Leak> found = new ArrayList<>(visit.work.unfinished());
        if (probe != null) {
          found.addAll(probe.takeLeaks(visit));
        }
        Leak.merge(visit.type, found).forEach(onLeak);
      }
    }
  }

  /** Reports on all the visits that have ended, which takes a second at most. */
  public void await() {
    poll();
    while (visits.stream().anyMatch(WatchedVisit::isClosed)) {
      LockSupport.parkNanos(1_000_000);
      poll();
    }
  }

  /** What the scope of the latest live visit to a scene or group holds, a phrase for each kind. */
  public Optional<List<String>> holdings(Class<?> type) {
    return visits.stream()
        .filter(visit -> visit.type == type && !visit.isClosed())
        .reduce((older, newer) -> newer)
        .map(visit -> visit.inventory.describe());
  }

  /**
   * If the next scene to be made throws before it has drawn a frame, it stays on the stack and does
   * nothing, and {@code onFailure} is told in place of the director. That may be on a worker.
   */
  public void forgiveNextScene(Consumer<Throwable> onFailure) {
    onNextFailure = onFailure;
  }

  @Nullable Consumer<Throwable> takeForgiveness() {
    Consumer<Throwable> taken = onNextFailure;
    onNextFailure = null;
    return taken;
  }

  WatchedVisit open(Class<?> type, Visit visit) {
    WatchedVisit watched = new WatchedVisit(type, visit, this, new OwnThreads(type, births));
    visits.add(watched);
    return watched;
  }

  /** See {@link LeakProbe#charge}. */
  @Nullable Object charge(@Nullable Object owner) {
    return probe == null ? null : probe.charge(owner);
  }
}
