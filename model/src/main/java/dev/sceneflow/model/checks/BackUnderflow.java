package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.Situation;
import dev.sceneflow.model.runs.Trail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the scenes that can go back while nothing is beneath them. */
final class BackUnderflow {
  private BackUnderflow() {}

  static List<Violation> find(FlowGraph flow) {
    Map<String, Violation> byScene = new LinkedHashMap<>();
    for (Situation situation : flow.runs.situations()) {
      Trail trail = situation.trail();
      if (trail.atBottom() && !trail.spot().scene().allowed().contains(Check.BACK_UNDERFLOW)) {
        FlowGraph.wayOut(trail.spot(), Kind.BACK)
            .ifPresent(
                back ->
                    byScene.computeIfAbsent(
                        trail.scene(), scene -> violation(flow.wording, back, trail)));
      }
    }
    return List.copyOf(byScene.values());
  }

  private static Violation violation(Wording wording, Move.Step back, Trail trail) {
    String scene = trail.scene();
    String advice =
        trail.spot().place().isPresent()
            ? "code can pass any place, so give the places that go back a scene of their own."
            : trail.length() == 0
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
        back.transition(),
        List.of(scene),
        text,
        () -> new Playthrough().take(trail.steps()).take(List.of(back)));
  }
}
