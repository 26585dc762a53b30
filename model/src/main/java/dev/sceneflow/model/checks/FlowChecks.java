package dev.sceneflow.model.checks;

import static java.util.stream.Collectors.toSet;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.runs.Spots;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs every check, and tells each what the others have reported already. */
public final class FlowChecks {
  private FlowChecks() {}

  /** The faults of the checks that are on, in the order of {@link Check}. */
  public static List<Violation> run(
      TransitionTable table, PlaceMap places, Mentions mentions, CheckPolicy policy) {
    if (table.initial().isEmpty()) {
      return List.of();
    }
    FlowGraph flow = new FlowGraph(Spots.checked(table, places, mentions));
    CyclicParts instant = InstantCycle.parts(flow);
    CyclicParts growing = PushCycle.parts(flow);
    List<Violation> underflows =
        policy.severityOf(Check.BACK_UNDERFLOW) == Severity.OFF
            ? List.of()
            : BackUnderflow.find(flow);
    boolean instantSuffices = outranksCycle(policy, Check.INSTANT_CYCLE);
    boolean growingSuffices = outranksCycle(policy, Check.PUSH_CYCLE);

    List<Violation> violations = new ArrayList<>(Unreachable.find(flow));
    violations.addAll(underflows);
    violations.addAll(ResultMismatch.find(flow));
    violations.addAll(InstantCycle.find(flow, instant));
    violations.addAll(PushCycle.find(flow, growing));
    Set<String> underflowing = underflows.stream().map(Violation::scene).collect(toSet());
    violations.addAll(DeadEnd.find(flow, underflowing));
    violations.addAll(Trap.find(flow, underflowing));
    violations.addAll(
        Cycle.find(
            flow,
            edge ->
                (instantSuffices && instant.contains(edge))
                    || (growingSuffices && growing.contains(edge)),
            policy.severityOf(Check.CYCLE)));
    violations.removeIf(violation -> policy.severityOf(violation.check()) == Severity.OFF);
    return violations;
  }

  /** Someone who forbids all cycles must get an error for one that is otherwise only a warning. */
  private static boolean outranksCycle(CheckPolicy policy, Check check) {
    return policy.severityOf(check).compareTo(policy.severityOf(Check.CYCLE)) >= 0;
  }
}
