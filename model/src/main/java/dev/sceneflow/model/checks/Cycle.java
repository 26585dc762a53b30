package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.checks.CyclicParts.Part;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import java.util.List;
import java.util.function.Predicate;

/** Finds the cyclic parts of the flow that no other check has reported. */
final class Cycle {
  private Cycle() {}

  static List<Violation> find(FlowGraph flow, Predicate<Edge> reported) {
    return new CyclicParts(flow, Check.CYCLE, edge -> true, reported.negate())
        .parts().stream().map(part -> violation(flow.wording, part)).collect(toImmutableList());
  }

  private static Violation violation(Wording wording, Part part) {
    String headline =
        wording.names(part.scenes())
            + (part.scenes().size() == 1 ? " leads to itself." : " lead to each other.");
    return part.violation(
        Check.CYCLE,
        wording,
        headline,
        "most games need none. To break this cycle, remove " + part.closing() + ".");
  }
}
