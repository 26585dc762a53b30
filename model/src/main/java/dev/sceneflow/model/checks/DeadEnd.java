package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.runs.Situation;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Trail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the scenes and places that have no way out, or none left. A game of one scene needs none.
 */
final class DeadEnd {
  private DeadEnd() {}

  /** A scene among the {@code underflows} has its message. */
  static List<Violation> find(FlowGraph flow, Set<String> underflows) {
    Map<Spot, Violation> bySpot = new LinkedHashMap<>();
    for (Situation situation : flow.runs.situations()) {
      SceneInfo scene = situation.spot().scene();
      if (flow.table.scenes().size() > 1
          && holds(flow, situation)
          && !scene.allowed().contains(Check.DEAD_END)
          && !underflows.contains(scene.name())) {
        bySpot.computeIfAbsent(situation.spot(), spot -> violation(flow, situation.trail()));
      }
    }
    return List.copyOf(bySpot.values());
  }

  static boolean holds(FlowGraph flow, Situation situation) {
    Spot spot = situation.spot();
    return !spot.isChoice()
        && spot.steps().noneMatch(step -> Stranding.isLasting(spot, step))
        && flow.table.globals().stream().noneMatch(global -> flow.runs.canTake(situation, global));
  }

  private static Violation violation(FlowGraph flow, Trail trail) {
    return new Stranding(flow, trail, List.of(trail.spot()))
        .violation(
            Check.DEAD_END,
            List.of(trail.scene()),
            flow.wording.name(trail.spot()) + " has no way out.",
            trail.atBottom()
                ? "add a @Transition or @Exit."
                : "add @Back, a @Transition or @Exit.");
  }
}
