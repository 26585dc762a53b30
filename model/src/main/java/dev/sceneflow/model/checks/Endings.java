package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Situation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Finds the situations from which the game can be ended without going back. A dead end counts as an
 * end, so that one cause gets one finding.
 */
final class Endings {
  private final FlowGraph flow;
  private final Set<Situation> ending = new HashSet<>();
  private final Queue<Situation> queue = new ArrayDeque<>();

  /** Those that are an end, or have a global transition towards one. */
  private final Set<Situation> endingAtWill = new HashSet<>();

  Endings(FlowGraph flow) {
    this.flow = flow;
    Map<Situation, List<Situation>> sources = new HashMap<>();
    Map<Situation, List<TransitionInfo>> globalsTo = new HashMap<>();
    flow.runs
        .afterGlobals()
        .forEach(
            (global, to) -> globalsTo.computeIfAbsent(to, key -> new ArrayList<>()).add(global));
    Set<Situation> withGlobals = new HashSet<>();
    for (Situation from : flow.runs.situations()) {
      from.sequels().stream()
          .filter(sequel -> !sequel.move().isFallback())
          .forEach(
              sequel -> sources.computeIfAbsent(sequel.to(), key -> new ArrayList<>()).add(from));
      if (isEnd(from)) {
        endsAtWill(from);
      } else if (flow.spots.hasGlobalNavigator(from.spot().scene())) {
        withGlobals.add(from);
      }
    }
    while (!queue.isEmpty()) {
      Situation reached = queue.remove();
      sources.getOrDefault(reached, List.of()).forEach(this::ends);
      for (TransitionInfo global : globalsTo.getOrDefault(reached, List.of())) {
        List<Situation> takers =
            withGlobals.stream()
                .filter(from -> flow.runs.canTake(from, global))
                .collect(toImmutableList());
        takers.forEach(withGlobals::remove);
        takers.forEach(this::endsAtWill);
      }
    }
  }

  /** Whether it can still be ended once the visit's timed pushes are spent. */
  boolean isAlwaysInReach(Situation from) {
    return endingAtWill.contains(from)
        || from.sequels().stream()
            .anyMatch(sequel -> from.spot().keeps(sequel.move()) && ending.contains(sequel.to()));
  }

  private boolean isEnd(Situation situation) {
    return situation.spot().steps().anyMatch(step -> step.kind() == Kind.EXIT && !step.isFallback())
        || situation.spot().scene().allowed().contains(Check.TRAP)
        || DeadEnd.holds(flow, situation);
  }

  private void endsAtWill(Situation situation) {
    endingAtWill.add(situation);
    ends(situation);
  }

  private void ends(Situation situation) {
    if (ending.add(situation)) {
      queue.add(situation);
    }
  }
}
