package dev.sceneflow.model.checks;

import static java.util.stream.Collectors.toSet;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayList;
import java.util.List;

/** Runs every check, and tells each what the others have reported already. */
public final class FlowChecks {
  private FlowChecks() {}

  /** The faults of the checks that are on, in the order of {@link Check}. */
  public static List<Fault> run(TransitionTable table, CheckPolicy policy) {
    if (table.initial().isEmpty()) {
      return List.of();
    }
    Flow flow = new Flow(table);
    CyclicParts instant = InstantCycle.parts(flow);
    CyclicParts growing = PushCycle.parts(flow);
    List<Fault> underflows =
        policy.severityOf(Check.BACK_UNDERFLOW) == Severity.OFF
            ? List.of()
            : BackUnderflow.find(flow);
    boolean instantSuffices = outranksCycle(policy, Check.INSTANT_CYCLE);
    boolean growingSuffices = outranksCycle(policy, Check.PUSH_CYCLE);

    List<Fault> faults = new ArrayList<>(Unreachable.find(flow));
    faults.addAll(underflows);
    faults.addAll(ResultMismatch.find(flow));
    faults.addAll(InstantCycle.find(flow, instant));
    faults.addAll(PushCycle.find(flow, growing));
    faults.addAll(DeadEnd.find(flow));
    faults.addAll(Trap.find(flow, underflows.stream().map(Fault::scene).collect(toSet())));
    faults.addAll(
        Cycle.find(
            flow,
            edge ->
                (instantSuffices && instant.contains(edge))
                    || (growingSuffices && growing.contains(edge))));
    faults.removeIf(fault -> policy.severityOf(fault.check()) == Severity.OFF);
    return faults;
  }

  /** Someone who forbids all cycles must get an error for one that is otherwise only a warning. */
  private static boolean outranksCycle(CheckPolicy policy, Check check) {
    return policy.severityOf(check).compareTo(policy.severityOf(Check.CYCLE)) >= 0;
  }
}
