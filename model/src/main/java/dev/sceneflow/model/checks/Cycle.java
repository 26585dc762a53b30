package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.checks.CyclicParts.Part;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import java.util.List;
import java.util.function.Predicate;

/** Finds the cyclic parts of the flow that no other check has reported. */
final class Cycle {
  private Cycle() {}

  /** Nearly every game has a cycle, so as a mere note a finding is one line. */
  static List<Violation> find(FlowGraph flow, Predicate<Edge> reported, Severity severity) {
    Predicate<Edge> fresh = reported.negate();
    // That one scene leads to itself says nothing of how several lead to each other.
    Predicate<Edge> betweenScenes =
        fresh.and(edge -> !flow.name(edge.from()).equals(flow.name(edge.to())));
    return new CyclicParts(flow, Check.CYCLE, edge -> true, List.of(betweenScenes, fresh))
        .parts().stream()
            .map(part -> violation(flow.wording, part, severity))
            .collect(toImmutableList());
  }

  private static Violation violation(Wording wording, Part part, Severity severity) {
    String headline =
        wording.names(part.scenes())
            + (part.scenes().size() == 1 ? " leads to itself" : " lead to each other");
    return severity == Severity.NOTE
        ? part.violation(Check.CYCLE, headline + ", as in " + wording.lap(part.lap()) + ".")
        : part.violation(
            Check.CYCLE,
            wording,
            headline + ".",
            "to break this cycle, remove " + part.closing() + ".");
  }
}
