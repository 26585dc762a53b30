package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a flow in which every scene leads to every other, with one shortest cycle for each.
 * Cycles are never listed, since their number can be exponential.
 */
final class CyclicParts {
  /**
   * No near-linear way to find a graph's shortest cycle is known. So a part may spend this many
   * steps for each of its scenes, and then settles for the shortest so far. Only a part of hundreds
   * of scenes that has no short cycle runs out.
   */
  private static final long STEPS_PER_SCENE = 500;

  /** A part's scenes in order of name, and its shortest cycle. */
  record Part(List<String> scenes, Trail lap) {
    /** The transition to blame, which closes the lap. */
    TransitionInfo closing() {
      return lap.lastSteps(1).get(0);
    }

    String scene() {
      return closing().from().orElseThrow();
    }

    Violation violation(Check check, Wording wording, String headline, String advice) {
      String text = headline + wording.cycle(lap) + wording.fix(advice, check, scene());
      return new Violation(check, scene(), closing(), scenes, text, lap::steps);
    }
  }

  private final FlowGraph flow;
  private final Predicate<Edge> along;
  private final Predicate<Edge> closing;
  private final int[] component;
  private final boolean[] componentIsPart;

  /** For each scene, one more than the scene whose search saw it last. */
  private final int[] seenFrom;

  private final List<Part> parts = new ArrayList<>();
  private long stepsLeft;

  /**
   * Finds the cycles that keep to the edges {@code along} and take at least one {@code closing}
   * edge. Cycles through a scene that allows the check are accepted, and the others still count.
   */
  CyclicParts(FlowGraph flow, Check check, Predicate<Edge> along, Predicate<Edge> closing) {
    this.flow = flow;
    this.along = edge -> along.test(edge) && !flow.allows(edge.from(), check);
    this.closing = closing;
    component = Components.of(flow, this.along);
    componentIsPart = new boolean[flow.size()];
    seenFrom = new int[flow.size()];

    Map<Integer, List<Integer>> members = new LinkedHashMap<>();
    for (int scene = 0; scene < flow.size(); scene++) {
      members.computeIfAbsent(component[scene], key -> new ArrayList<>()).add(scene);
    }
    for (List<Integer> scenes : members.values()) {
      Trail lap = shortestCycle(scenes);
      if (lap != null) {
        componentIsPart[component[scenes.get(0)]] = true;
        parts.add(new Part(flow.names(scenes), lap));
      }
    }
  }

  List<Part> parts() {
    return parts;
  }

  /** Whether the edge lies within one of the parts. */
  boolean contains(Edge edge) {
    return isInner(edge) && componentIsPart[component[edge.from()]];
  }

  private boolean isInner(Edge edge) {
    return component[edge.from()] == component[edge.to()] && along.test(edge);
  }

  private @Nullable Trail shortestCycle(List<Integer> scenes) {
    stepsLeft = STEPS_PER_SCENE * scenes.size();
    Trail best = null;
    for (int scene : scenes) {
      if ((best == null || stepsLeft > 0) && canCloseAt(scene)) {
        Trail lap = shortestCycleTo(scene, best == null ? Integer.MAX_VALUE : best.length());
        best = lap == null ? best : lap;
      }
    }
    return best;
  }

  private boolean canCloseAt(int scene) {
    for (Edge edge : flow.in(scene)) {
      if (isInner(edge) && closing.test(edge)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Trail shortestCycleTo(int home, int shorterThan) {
    Queue<Trail> queue = new ArrayDeque<>();
    queue.add(Trail.at(flow.name(home)));
    seenFrom[home] = home + 1;
    while (!queue.isEmpty() && queue.element().length() + 1 < shorterThan) {
      Trail trail = queue.remove();
      for (Edge edge : flow.out(flow.numberOf(trail.scene()))) {
        stepsLeft--;
        if (!isInner(edge)) {
          continue;
        }
        if (edge.to() == home && closing.test(edge)) {
          return trail.then(edge.transition());
        }
        if (seenFrom[edge.to()] != home + 1) {
          seenFrom[edge.to()] = home + 1;
          queue.add(trail.then(edge.transition()));
        }
      }
    }
    return null;
  }
}
