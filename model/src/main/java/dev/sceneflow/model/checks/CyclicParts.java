package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.Trail;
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
      return lap.lastSteps(1).get(0).transition();
    }

    String scene() {
      return closing().from().orElseThrow();
    }

    Violation violation(Check check, Wording wording, String headline, String advice) {
      return violation(
          check, headline + "\n  Cycle: " + wording.lap(lap) + wording.fix(advice, check, scene()));
    }

    Violation violation(Check check, String text) {
      return new Violation(
          check, scene(), closing(), scenes, text, () -> new Playthrough().take(lap.steps()));
    }
  }

  private final FlowGraph flow;
  private final Predicate<Edge> along;

  private final int[] component;
  private final boolean[] componentIsPart;

  /** For each spot, the search that saw it last. */
  private final int[] seenFrom;

  /** By their scenes, since places can make several that tell the same. */
  private final Map<List<String>, Part> parts = new LinkedHashMap<>();

  private int searches;
  private long stepsLeft;

  /**
   * Finds the cycles that keep to the edges {@code along} and take a step of one {@code closing}
   * kind, the first if they can. Cycles through a scene that allows the check are accepted, and the
   * others still count.
   */
  CyclicParts(FlowGraph flow, Check check, Predicate<Edge> along, List<Predicate<Edge>> closing) {
    this.flow = flow;
    this.along = edge -> along.test(edge) && !flow.allows(edge.from(), check);

    component = Components.of(flow, this.along);
    componentIsPart = new boolean[flow.size()];
    seenFrom = new int[flow.size()];

    Map<Integer, List<Integer>> members = new LinkedHashMap<>();
    for (int spot = 0; spot < flow.size(); spot++) {
      members.computeIfAbsent(component[spot], key -> new ArrayList<>()).add(spot);
    }
    for (List<Integer> spots : members.values()) {
      Trail lap = null;
      for (int i = 0; lap == null && i < closing.size(); i++) {
        lap = shortestCycle(spots, closing.get(i).and(edge -> edge.move() instanceof Move.Step));
      }
      if (lap != null) {
        componentIsPart[component[spots.get(0)]] = true;
        List<String> names = flow.names(spots);
        parts.putIfAbsent(names, new Part(names, lap));
      }
    }
  }

  List<Part> parts() {
    return List.copyOf(parts.values());
  }

  /** Whether the edge lies within one of the parts. */
  boolean contains(Edge edge) {
    return isInner(edge) && componentIsPart[component[edge.from()]];
  }

  private boolean isInner(Edge edge) {
    return component[edge.from()] == component[edge.to()] && along.test(edge);
  }

  private @Nullable Trail shortestCycle(List<Integer> spots, Predicate<Edge> closing) {
    stepsLeft = STEPS_PER_SCENE * spots.size();
    Trail best = null;
    for (int spot : spots) {
      if ((best == null || stepsLeft > 0) && canCloseAt(spot, closing)) {
        Trail lap =
            shortestCycleTo(spot, closing, best == null ? Integer.MAX_VALUE : best.length());
        best = lap == null ? best : lap;
      }
    }
    return best;
  }

  private boolean canCloseAt(int spot, Predicate<Edge> closing) {
    for (Edge edge : flow.in(spot)) {
      if (isInner(edge) && closing.test(edge)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Trail shortestCycleTo(int home, Predicate<Edge> closing, int shorterThan) {
    Queue<Trail> queue = new ArrayDeque<>();
    queue.add(Trail.at(flow.spot(home)));
    seenFrom[home] = ++searches;
    while (!queue.isEmpty() && queue.element().length() + 1 < shorterThan) {
      Trail trail = queue.remove();
      for (Edge edge : flow.out(flow.numberOf(trail.spot()))) {
        stepsLeft--;
        if (!isInner(edge)) {
          continue;
        }
        if (edge.to() == home && closing.test(edge)) {
          return trail.then(edge.move());
        }
        if (seenFrom[edge.to()] != searches) {
          seenFrom[edge.to()] = searches;
          queue.add(trail.then(edge.move()));
        }
      }
    }
    return null;
  }
}
