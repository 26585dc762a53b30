package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Situation;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Trail;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Finds the scenes and places from which the player can neither quit nor get back to the scene
 * below. A back that is reported as an underflow counts as a way out, so that one cause gets one
 * finding.
 */
final class Trap {
  private final FlowGraph flow;

  /** For each spot, the shortest run that leaves the player trapped there, or null. */
  private final Trail[] trapped;

  private Trap(FlowGraph flow, Set<String> underflows) {
    this.flow = flow;
    Endings endings = new Endings(flow);
    boolean[] explained =
        flow.leadingTo(
            spot -> underflows.contains(flow.name(spot)) || hasAllowedBack(spot),
            edge -> edge.is(Kind.REPLACE));
    trapped = new Trail[flow.size()];
    for (Situation situation : flow.runs.situations()) {
      int spot = flow.numberOf(situation.spot());
      boolean backsOut = situation.spot().canPop() && !situation.trail().atBottom();
      if (trapped[spot] == null
          && !backsOut
          && !explained[spot]
          && !endings.isAlwaysInReach(situation)) {
        trapped[spot] = situation.trail();
      }
    }
  }

  static List<Violation> find(FlowGraph flow, Set<String> underflows) {
    if (flow.table.transitions().stream().noneMatch(way -> way.kind() == Kind.EXIT)) {
      return List.of();
    }
    return new Trap(flow, underflows).violations();
  }

  /** The author says that it is never at the bottom, as of a place that only a door leads to. */
  private boolean hasAllowedBack(int spot) {
    return flow.spot(spot).place().isPresent()
        && flow.allows(spot, Check.BACK_UNDERFLOW)
        && FlowGraph.wayOut(flow.spot(spot), Kind.BACK).isPresent();
  }

  private List<Violation> violations() {
    int[] component =
        Components.of(flow, edge -> trapped[edge.from()] != null && trapped[edge.to()] != null);
    // A way out helps most where the other scenes of a trap lead, so the finding sits there.
    Comparator<Integer> deepestFirst =
        Comparator.<Integer>comparingInt(spot -> component[spot]).thenComparing(spot -> spot);
    boolean[] reported = new boolean[flow.size()];
    List<Violation> violations = new ArrayList<>();
    for (int spot = 0; spot < flow.size(); spot++) {
      if (trapped[spot] != null && !reported[spot]) {
        List<Integer> members = connectedTo(spot, reported);
        members.stream()
            .filter(member -> !flow.spot(member).isChoice())
            .min(deepestFirst)
            .ifPresent(deepest -> violations.add(violation(members, trapped[deepest])));
      }
    }
    return violations;
  }

  private List<Integer> connectedTo(int first, boolean[] reported) {
    List<Integer> members = new ArrayList<>(List.of(first));
    reported[first] = true;
    for (int i = 0; i < members.size(); i++) {
      List<Integer> neighbours = new ArrayList<>();
      flow.out(members.get(i)).forEach(edge -> neighbours.add(edge.to()));
      flow.in(members.get(i)).forEach(edge -> neighbours.add(edge.from()));
      for (int neighbour : neighbours) {
        if (trapped[neighbour] != null && !reported[neighbour]) {
          reported[neighbour] = true;
          members.add(neighbour);
        }
      }
    }
    return members;
  }

  private Violation violation(List<Integer> members, Trail trail) {
    Wording wording = flow.wording;
    List<Spot> stuck =
        members.stream()
            .map(flow::spot)
            .filter(spot -> !spot.isChoice())
            .sorted(
                Comparator.comparing((Spot spot) -> spot.scene().name())
                    .thenComparing(wording::name))
            .collect(toImmutableList());
    return new Stranding(flow, trail, stuck)
        .violation(
            Check.TRAP,
            flow.names(members),
            "From "
                + Wording.list(stuck, wording::name)
                + " no run reaches an @Exit or backs out to the scene below.",
            "give "
                + wording.name(trail.scene())
                + (trail.atBottom() ? " @Exit" : " @Back, @Exit")
                + " or a @Transition to a scene that leads to an exit.");
  }
}
