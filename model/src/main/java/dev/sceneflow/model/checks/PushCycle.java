package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import java.util.List;

/** Finds the cycles with a push and no reset, each lap of which leaves the stack deeper. */
final class PushCycle {
  private PushCycle() {}

  static CyclicParts parts(FlowGraph flow) {
    return new CyclicParts(
        flow, Check.PUSH_CYCLE, edge -> !edge.is(Kind.RESET), edge -> edge.is(Kind.PUSH));
  }

  static List<Violation> find(FlowGraph flow, CyclicParts cyclic) {
    return cyclic.parts().stream()
        .map(
            part ->
                part.violation(
                    Check.PUSH_CYCLE,
                    flow.wording,
                    part.closing() + " is a push on a cycle, so the stack can grow without bound.",
                    "return with @Back or kind = TransitionKind.RESET, or make the push a"
                        + " REPLACE."))
        .collect(toImmutableList());
  }
}
