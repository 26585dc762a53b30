package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Spot;
import java.util.List;

/** Finds the cycles that the game would race round for ever, with no turn for the player. */
final class InstantCycle {
  private InstantCycle() {}

  static CyclicParts parts(FlowGraph flow) {
    return new CyclicParts(
        flow,
        Check.INSTANT_CYCLE,
        edge -> firesAtOnce(flow.spot(edge.from()), edge.move()),
        List.of(edge -> true));
  }

  private static boolean firesAtOnce(Spot from, Move move) {
    return move instanceof Move.Step step
        && step.transition().afterMillis().orElse(-1) == 0
        && from.steps()
            .filter(each -> each.means() == Move.Means.TIMER && each.isUnconditional())
            .findFirst()
            .filter(first -> first.transition().equals(step.transition()))
            .isPresent();
  }

  static List<Violation> find(FlowGraph flow, CyclicParts cyclic) {
    return cyclic.parts().stream()
        .map(
            part ->
                part.violation(
                    Check.INSTANT_CYCLE,
                    flow.wording,
                    part.closing()
                        + " closes a cycle of unguarded transitions that all fire at once, so the"
                        + " game would never come to rest.",
                    "give one of them a guard, or an afterMillis above 0."))
        .collect(toImmutableList());
  }
}
