package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.checks.CyclicParts.Part;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the cycles with a push and no reset, each lap of which leaves the stack deeper. A global
 * push is refused while its target is on the stack, so it is on one only if that target can be
 * replaced.
 */
final class PushCycle {
  private PushCycle() {}

  static CyclicParts parts(FlowGraph flow) {
    return new CyclicParts(
        flow, Check.PUSH_CYCLE, edge -> !edge.is(Kind.RESET), List.of(edge -> edge.is(Kind.PUSH)));
  }

  static List<Violation> find(FlowGraph flow, CyclicParts cyclic) {
    List<Violation> violations = new ArrayList<>();
    for (Part part : cyclic.parts()) {
      violations.add(
          part.violation(
              Check.PUSH_CYCLE,
              flow.wording,
              part.closing() + " is a push on a cycle, so the stack can grow without bound.",
              "return with @Back or kind = TransitionKind.RESET, or make the push a REPLACE."));
    }
    for (TransitionInfo global : flow.table.globals()) {
      if (global.kind() == Kind.PUSH && flow.runs.trailBefore(global).isPresent()) {
        replacementOf(global.to().orElseThrow(), flow, cyclic)
            .ifPresent(edge -> violations.add(violation(flow, global, edge)));
      }
    }
    return violations;
  }

  private static Optional<Edge> replacementOf(String scene, FlowGraph flow, CyclicParts reported) {
    return flow.spots.within(scene).stream()
        .flatMap(spot -> flow.out(flow.numberOf(spot)).stream())
        .filter(
            edge ->
                edge.is(Kind.REPLACE)
                    && !flow.name(edge.to()).equals(scene)
                    && !reported.contains(edge))
        .filter(
            edge ->
                !flow.allows(edge.from(), Check.PUSH_CYCLE)
                    && !flow.allows(edge.to(), Check.PUSH_CYCLE))
        .findFirst();
  }

  private static Violation violation(FlowGraph flow, TransitionInfo global, Edge replacement) {
    Trail lap =
        Trail.at(flow.spot(replacement.to()))
            .then(flow.spots.call(global))
            .then(new Move.Choice(flow.spot(replacement.from())))
            .then(replacement.move());
    Part part = new Part(flow.names(List.of(replacement.from(), replacement.to())), lap);
    return part.violation(
        Check.PUSH_CYCLE,
        flow.wording,
        part.closing()
            + " replaces the target of "
            + global
            + ", which can then push it again, so the stack can grow without bound.",
        "return with @Back or kind = TransitionKind.RESET.");
  }
}
