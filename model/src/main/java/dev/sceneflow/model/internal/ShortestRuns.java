package dev.sceneflow.model.internal;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/**
 * The shortest run to each scene, found in one breadth-first search.
 *
 * <p>A run by declared transitions from the initial scene is preferred, however long, to one from
 * another start. No shortest run goes back, since that only restores an earlier stack.
 */
public final class ShortestRuns {
  private final TransitionTable table;
  private final Map<String, Trail> onTop = new LinkedHashMap<>();
  private final Map<String, Trail> atBottom = new HashMap<>();
  private final Map<String, Trail> aboveBottom = new HashMap<>();

  private ShortestRuns(TransitionTable table) {
    this.table = table;
  }

  public static ShortestRuns of(TransitionTable table) {
    ShortestRuns runs = new ShortestRuns(table);
    List<Trail> otherStarts = new ArrayList<>();
    for (SceneInfo scene : table.scenes()) {
      if (scene.initial()) {
        runs.search(List.of(Trail.at(scene.name())));
      } else if (scene.entry() || scene.failure()) {
        otherStarts.add(Trail.at(scene.name()));
      }
    }
    Optional<SceneInfo> initial = table.initial();
    if (initial.isPresent()) {
      for (TransitionInfo global : table.globals()) {
        otherStarts.add(Trail.at(initial.get().name()).then(global));
      }
    }
    runs.search(otherStarts);
    return runs;
  }

  private void search(List<Trail> starts) {
    Queue<Trail> queue = new ArrayDeque<>();
    for (Trail start : starts) {
      visit(start, queue);
    }
    while (!queue.isEmpty()) {
      Trail trail = queue.remove();
      for (TransitionInfo transition : table.from(trail.scene())) {
        if (transition.to().isPresent()) {
          visit(trail.then(transition), queue);
        }
      }
    }
  }

  private void visit(Trail trail, Queue<Trail> queue) {
    if ((trail.atBottom() ? atBottom : aboveBottom).putIfAbsent(trail.scene(), trail) == null) {
      onTop.putIfAbsent(trail.scene(), trail);
      queue.add(trail);
    }
  }

  /** The shortest run that puts the scene on top; empty if the scene is unreachable. */
  public Optional<Run> to(String scene) {
    return trailTo(scene).map(ShortestRuns::play);
  }

  /** Like {@link #to}, in constant time. */
  public Optional<Trail> trailTo(String scene) {
    return Optional.ofNullable(onTop.get(scene));
  }

  /** The shortest run that leaves the scene alone on the stack, if any does. */
  public Optional<Trail> trailToBottom(String scene) {
    return Optional.ofNullable(atBottom.get(scene));
  }

  /** The shortest run that leaves the scene with another beneath it, if any does. */
  public Optional<Trail> trailAboveBottom(String scene) {
    return Optional.ofNullable(aboveBottom.get(scene));
  }

  /** The reachable scenes, nearest first. */
  public List<String> reachable() {
    return List.copyOf(onTop.keySet());
  }

  private static Run play(Trail trail) {
    List<TransitionInfo> steps = trail.steps();
    List<String> stack = new ArrayList<>(List.of(trail.start()));
    for (TransitionInfo step : steps) {
      if (step.kind() == TransitionInfo.Kind.RESET) {
        stack.clear();
      } else if (step.kind() == TransitionInfo.Kind.REPLACE) {
        stack.remove(stack.size() - 1);
      }
      stack.add(step.to().orElseThrow());
    }
    return new Run(trail.start(), List.copyOf(steps), List.copyOf(stack));
  }
}
