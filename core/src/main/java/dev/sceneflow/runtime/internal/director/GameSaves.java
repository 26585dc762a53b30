package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.save.Restoration;
import dev.sceneflow.runtime.internal.save.SavedFlow;
import dev.sceneflow.runtime.internal.save.SnapshotDecoder;
import dev.sceneflow.runtime.internal.save.SnapshotDraft;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.save.SaveException;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.save.Snapshots;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes one game's snapshots, and sees a restore through.
 *
 * <p>While scenes leave and arrive the stack is no place that the player could continue at, so the
 * change tells this where the player is meanwhile.
 */
final class GameSaves implements Snapshots {
  private final SavedFlow flow;
  private final SceneStack stack;
  private final RestoredFields restored;
  private final SceneContent.Opener contents;
  private final Threads threads;

  /** What a snapshot is for the moment, if not the stack. */
  private @Nullable Supplier<Snapshot> standIn;

  /** The scene on its way in, which a snapshot has in place of those that have left for it. */
  private @Nullable Arriving arriving;

  private boolean restoring;

  GameSaves(
      Wiring wiring,
      SceneStack stack,
      RestoredFields restored,
      SceneContent.Opener contents,
      Threads threads) {
    this.flow = new SavedFlow(wiring);
    this.stack = stack;
    this.restored = restored;
    this.contents = contents;
    this.threads = threads;
  }

  @Override
  public Snapshot take() {
    threads.requireGameThread("Snapshots.take()");
    return standIn != null ? standIn.get() : draft().take();
  }

  @Override
  public Snapshot takeLayers() {
    threads.requireGameThread("Snapshots.takeLayers()");
    return draft(0, null).take();
  }

  @Override
  public void restoreLayers(Snapshot snapshot) {
    threads.requireGameThread("Snapshots.restoreLayers()");
    restored.add(new SnapshotDecoder(flow, snapshot).gameWideLayers());
    layersOf(null).forEach(Lifetime::takeRestoredFields);
  }

  @Override
  public void check(Snapshot snapshot) {
    new SnapshotDecoder(flow, snapshot).all(contents);
  }

  /** Any thread may call it. */
  Restoration decode(Snapshot snapshot) {
    return new SnapshotDecoder(flow, snapshot).toContinue(contents);
  }

  /** Returns the stack to place. */
  StackDescription beginRestore(Restoration restoration) {
    restoring = true;
    standIn = restoration::source;
    restored.add(restoration.fields());
    return restoration.stack();
  }

  boolean isRestoring() {
    return restoring;
  }

  /** Comes just before each scene of a restore is made. */
  void makeWayFor(Request.Entering placement) {
    if (placement.route() != null) {
      stack.requireTop().waysOut().pushWasRestored(placement.route());
      return;
    }
    // What a reset would keep belongs to another playthrough.
    stack.endRetained(type -> true);
    stack.leaveGroups(null);
    layersOf(null).forEach(Lifetime::takeRestoredFields);
  }

  /** Until {@link #release}, a snapshot has the scenes that it would have now. */
  void hold() {
    if (standIn == null && (arriving != null || savedDepth() > 0)) {
      standIn = draft()::take;
    }
  }

  /**
   * Runs {@code leave}, after which the lowest {@code kept} visits remain. The target of {@code
   * next} is to stand on them, in the place that {@code push} made.
   */
  void whileLeaving(
      int kept, Request.Entering next, Request.@Nullable Entering push, Runnable leave) {
    if (restoring) {
      leave.run();
      return;
    }
    hold();
    boolean nextIsSaved = kept <= savedDepth() && next.target().info().saved();
    // With no saved scene left, the last place stands in until the next scene is there.
    Supplier<Snapshot> lastPlace =
        !nextIsSaved && kept == 0 && standIn != null ? frozen(standIn) : null;
    leave.run();
    arriving = nextIsSaved ? new Arriving(kept, next, push) : null;
    standIn = lastPlace;
  }

  /** The stack says where the player is again. */
  void release() {
    standIn = null;
    arriving = null;
    if (restoring) {
      restoring = false;
      restored.dropAllButGameWide();
    }
  }

  /** Keeps no instance, so that the scenes which leave are freed before the next one loads. */
  private static Supplier<Snapshot> frozen(Supplier<Snapshot> live) {
    try {
      Snapshot taken = live.get();
      return () -> taken;
    } catch (SaveException e) {
      return () -> {
        throw e;
      };
    }
  }

  private int savedDepth() {
    List<SceneVisit<?>> visits = stack.visits();
    int depth = 0;
    while (depth < visits.size() && visits.get(depth).type().info().saved()) {
      depth++;
    }
    return depth;
  }

  private SnapshotDraft draft() {
    return draft(arriving == null ? savedDepth() : arriving.above, arriving);
  }

  private SnapshotDraft draft(int depth, @Nullable Arriving next) {
    SnapshotDraft draft = new SnapshotDraft(flow);
    List<SceneType> scenes = new ArrayList<>();
    for (SceneVisit<?> visit : stack.visits().subList(0, depth)) {
      add(visit, draft);
      scenes.add(visit.type());
    }
    if (next != null) {
      SceneType target = next.request.target();
      draft.scene(target.binding(), null, next.request.arguments(), transitionOf(next.push));
      scenes.add(target);
    }
    for (Lifetime<?> group : stack.groups()) {
      if (scenes.stream().anyMatch(scene -> scene.isIn(group.type()))) {
        group.addTo(draft);
        layersOf(group.type()).forEach(layer -> layer.addTo(draft));
      }
    }
    restored.addGameWideTo(draft);
    layersOf(null).forEach(layer -> layer.addTo(draft));
    return draft;
  }

  private static <S> void add(SceneVisit<S> visit, SnapshotDraft draft) {
    draft.scene(
        visit.binding(),
        visit.lifetime().instanceIfMade(),
        visit.arguments(),
        transitionOf(visit.pushedBy()));
  }

  private static @Nullable TransitionInfo transitionOf(Request.@Nullable Entering push) {
    return push == null || push.route() == null ? null : push.route().info();
  }

  private List<Lifetime<?>> layersOf(@Nullable Class<?> group) {
    List<Lifetime<?>> layers = new ArrayList<>();
    stack.layers().addLive(group, layers);
    return layers;
  }

  private record Arriving(int above, Request.Entering request, Request.@Nullable Entering push) {}
}
