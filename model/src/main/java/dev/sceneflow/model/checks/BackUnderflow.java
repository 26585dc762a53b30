package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the scenes that can go back while nothing is beneath them. */
final class BackUnderflow {
  private BackUnderflow() {}

  static List<Violation> find(FlowGraph flow) {
    List<Violation> violations = new ArrayList<>();
    for (int scene = 0; scene < flow.size(); scene++) {
      Optional<TransitionInfo> back = flow.wayOut(scene, Kind.BACK);
      Optional<Trail> trail = flow.runs.trailToBottom(flow.name(scene));
      if (back.isPresent() && trail.isPresent() && !flow.allows(scene, Check.BACK_UNDERFLOW)) {
        violations.add(violation(flow.wording, back.get(), trail.get()));
      }
    }
    return violations;
  }

  private static Violation violation(Wording wording, TransitionInfo back, Trail trail) {
    String scene = trail.scene();
    String advice =
        trail.length() == 0
            ? "a run starts here, so use @Exit or a @Transition in place of @Back."
            : "enter it with kind = TransitionKind.PUSH, or use a @Transition in place of @Back.";
    String text =
        wording.name(scene)
            + " has @Back, but can be at the bottom of the stack, with no scene to go back to."
            + wording.path(trail)
            + wording.fix(advice, Check.BACK_UNDERFLOW, scene);
    return new Violation(
        Check.BACK_UNDERFLOW,
        scene,
        back,
        List.of(scene),
        text,
        () -> {
          List<TransitionInfo> proof = trail.steps();
          proof.add(back);
          return proof;
        });
  }
}
