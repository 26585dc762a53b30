package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import java.util.List;

/** Finds the cycles with a push and no reset, each lap of which leaves the stack deeper. */
final class PushCycle {
  private PushCycle() {}

  static CyclicParts parts(Flow flow) {
    return new CyclicParts(
        flow, Check.PUSH_CYCLE, edge -> !edge.is(Kind.RESET), edge -> edge.is(Kind.PUSH));
  }

  static List<Fault> find(Flow flow, CyclicParts cyclic) {
    return cyclic.parts().stream()
        .map(
            part ->
                part.fault(
                    Check.PUSH_CYCLE,
                    flow.wording,
                    part.closing() + " is a push on a cycle, so the stack can grow without bound.",
                    "return with @Back or kind = TransitionKind.RESET, or make the push a"
                        + " REPLACE."))
        .toList();
  }
}
