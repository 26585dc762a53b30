package dev.sceneflow.model.runs;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.Move.Means;
import dev.sceneflow.model.runs.Move.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/**
 * The shortest run to each situation, found in one breadth-first search.
 *
 * <p>A run from the initial scene is preferred, however long, to one from another start. Last come
 * those that need an assumed step, a fallback, or code that passes a place which a door leads to.
 */
public final class ShortestRuns {
  /** Past this many situations of one spot, every global push counts as refused there. */
  private static final int MOST_SITUATIONS = 16;

  private final Spots spots;
  private final GlobalPushes pushes;
  private final List<Situation> all = new ArrayList<>();
  private final Map<Spot, List<Situation>> bySpot = new HashMap<>();
  private final Map<String, Trail> onTop = new LinkedHashMap<>();
  private final Map<TransitionInfo, Situation> afterGlobal = new LinkedHashMap<>();
  private final Map<TransitionInfo, Trail> beforeGlobal = new HashMap<>();
  private final Queue<Situation> queue = new ArrayDeque<>();
  private final Queue<Runnable> last = new ArrayDeque<>();

  private ShortestRuns(Spots spots) {
    this.spots = spots;
    pushes = new GlobalPushes(spots);
  }

  /** Searches the flow as it is drawn. */
  public static ShortestRuns of(TransitionTable table) {
    return of(Spots.declared(table));
  }

  public static ShortestRuns of(Spots spots) {
    ShortestRuns runs = new ShortestRuns(spots);
    runs.search();
    return runs;
  }

  /** Nearest first. */
  public List<Situation> situations() {
    return all;
  }

  /** The shortest run that puts the scene on top; empty if the scene is unreachable. */
  public Optional<Trail> trailTo(String scene) {
    return Optional.ofNullable(onTop.get(scene));
  }

  /** The reachable scenes, nearest first. */
  public List<String> reachable() {
    return List.copyOf(onTop.keySet());
  }

  /** The shortest run after which a global transition is not refused, if there is one. */
  public Optional<Trail> trailBefore(TransitionInfo global) {
    return Optional.ofNullable(beforeGlobal.get(global));
  }

  /**
   * What each global transition leads to at worst: with the targets of all other global pushes
   * beneath.
   */
  public Map<TransitionInfo, Situation> afterGlobals() {
    return afterGlobal;
  }

  /** Whether the scene on top can take a global transition by itself. */
  public boolean canTake(Situation from, TransitionInfo global) {
    return spots.hasGlobalNavigator(from.spot().scene())
        && (global.kind() == Kind.RESET || pushes.isOpen(global, from.refused));
  }

  private void search() {
    Optional<SceneInfo> initial = spots.table().initial();
    initial.ifPresent(this::startAt);
    drain();
    spots.table().scenes().stream()
        .filter(scene -> scene.entry() || scene.failure())
        .forEach(this::startAt);
    if (initial.isPresent()) {
      takeGlobals();
    }
    finish();
    if (initial.isPresent()) {
      // A global push of the initial scene had to wait for a stack without it.
      takeGlobals();
      finish();
      spots.table().globals().forEach(this::takeAfterAllOthers);
      finish();
    }
  }

  private void startAt(SceneInfo scene) {
    reach(Trail.at(spots.of(scene.name())), 0);
  }

  private void takeGlobals() {
    for (TransitionInfo global : spots.table().globals()) {
      all.stream()
          .map(Situation::trail)
          .filter(
              trail ->
                  trail.atBottom()
                      && (global.kind() == Kind.RESET
                          || !global.to().orElseThrow().equals(trail.scene())))
          .findFirst()
          .ifPresent(
              before -> {
                beforeGlobal.put(global, before);
                afterGlobal.put(
                    global,
                    reach(
                        before.then(spots.call(global)),
                        global.kind() == Kind.RESET ? 0 : pushes.bitOf(before.scene())));
              });
    }
  }

  /** Any code may make global requests, so all their targets can be on the stack at once. */
  private void takeAfterAllOthers(TransitionInfo global) {
    Trail trail = beforeGlobal.get(global);
    if (trail == null || !pushes.isOpen(global, 0)) {
      return;
    }
    long beneath = pushes.bitOf(trail.scene());
    for (TransitionInfo other : pushes.counted()) {
      if (!other.equals(global) && pushes.isOpen(other, beneath)) {
        trail = trail.then(spots.call(other));
        beneath |= pushes.bitOf(trail.scene());
      }
    }
    afterGlobal.put(global, reach(trail.then(spots.call(global)), beneath));
  }

  private void finish() {
    for (drain(); !last.isEmpty(); drain()) {
      last.remove().run();
    }
  }

  private void drain() {
    while (!queue.isEmpty()) {
      Situation from = queue.remove();
      List<Move> moves = from.spot().moves();
      for (int i = 0; i < moves.size(); i++) {
        Move move = moves.get(i);
        if (move.to() == null) {
          continue;
        }
        if (move instanceof Step step
            ? step.means() == Means.ASSUMED || step.isFallback()
            : i > 0) {
          last.add(() -> follow(from, move));
        } else {
          follow(from, move);
        }
      }
    }
  }

  private void follow(Situation from, Move move) {
    long beneath =
        move.kind() == Kind.PUSH ? from.refused : move.kind() == Kind.RESET ? 0 : from.beneath;
    from.sequels.add(new Situation.Sequel(move, reach(from.trail().then(move), beneath)));
  }

  private Situation reach(Trail trail, long beneath) {
    List<Situation> known = bySpot.computeIfAbsent(trail.spot(), spot -> new ArrayList<>(2));
    for (Situation each : known) {
      if (each.beneath == beneath && each.trail().atBottom() == trail.atBottom()) {
        return each;
      }
    }
    if (known.size() >= MOST_SITUATIONS && !trail.atBottom() && beneath != GlobalPushes.ALL) {
      return reach(trail, GlobalPushes.ALL);
    }
    Situation situation = new Situation(trail, beneath, beneath | pushes.bitOf(trail.scene()));
    known.add(situation);
    all.add(situation);
    queue.add(situation);
    onTop.putIfAbsent(trail.scene(), trail);
    return situation;
  }
}
