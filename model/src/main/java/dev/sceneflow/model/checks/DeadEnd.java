package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayList;
import java.util.List;

/** Finds the scenes that declare no way out. A game of one scene needs none. */
final class DeadEnd {
  private DeadEnd() {}

  static List<Violation> find(FlowGraph flow) {
    List<Violation> violations = new ArrayList<>();
    if (flow.table.scenes().size() > 1) {
      for (int scene = 0; scene < flow.size(); scene++) {
        if (flow.waysOut(scene).isEmpty() && !flow.allows(scene, Check.DEAD_END)) {
          violations.add(violation(flow.wording, flow.trailTo(scene)));
        }
      }
    }
    return violations;
  }

  private static Violation violation(Wording wording, Trail trail) {
    String scene = trail.scene();
    String advice =
        trail.atBottom() ? "add a @Transition or @Exit." : "add @Back, a @Transition or @Exit.";
    String text =
        wording.name(scene)
            + " has no way out."
            + wording.path(trail)
            + wording.fix(advice, Check.DEAD_END, scene);
    return new Violation(Check.DEAD_END, scene, null, List.of(scene), text, trail::steps);
  }
}
