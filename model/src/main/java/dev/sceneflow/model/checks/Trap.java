package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Finds the scenes from which the player can neither quit nor get back to the scene below.
 *
 * <p>A dead end counts as a way out here, and so does a back that is reported as an underflow, so
 * that one cause gets one finding.
 */
final class Trap {
  private final FlowGraph flow;

  /** For each scene, the shortest run that leaves the player trapped there, or null. */
  private final Trail[] trapped;

  private Trap(FlowGraph flow, Set<String> underflows) {
    this.flow = flow;
    boolean[] ends = flow.leadingTo(this::isEnd, edge -> true);
    boolean[] pops =
        flow.leadingTo(scene -> flow.wayOut(scene, Kind.BACK).isPresent(), Trap::keepsPlace);
    boolean[] explained =
        flow.leadingTo(scene -> underflows.contains(flow.name(scene)), Trap::keepsPlace);
    trapped = new Trail[flow.size()];
    for (int scene = 0; scene < flow.size(); scene++) {
      if (ends[scene] || explained[scene]) {
        continue;
      }
      if (pops[scene]) {
        int popper = scene;
        flow.runs.trailToBottom(flow.name(scene)).ifPresent(trail -> trapped[popper] = trail);
      } else {
        trapped[scene] = flow.trailTo(scene);
      }
    }
  }

  static List<Violation> find(FlowGraph flow, Set<String> underflows) {
    if (flow.table.transitions().stream().noneMatch(way -> way.kind() == Kind.EXIT)) {
      return List.of();
    }
    return new Trap(flow, underflows).violations();
  }

  private boolean isEnd(int scene) {
    return flow.waysOut(scene).isEmpty()
        || flow.wayOut(scene, Kind.EXIT).isPresent()
        || flow.allows(scene, Check.TRAP);
  }

  private static boolean keepsPlace(Edge edge) {
    return edge.is(Kind.REPLACE);
  }

  private List<Violation> violations() {
    int[] component =
        Components.of(flow, edge -> trapped[edge.from()] != null && trapped[edge.to()] != null);
    // A way out helps most where the other scenes of a trap lead, so the finding sits there.
    Comparator<Integer> deepestFirst =
        Comparator.<Integer>comparingInt(scene -> component[scene]).thenComparing(scene -> scene);
    boolean[] reported = new boolean[flow.size()];
    List<Violation> violations = new ArrayList<>();
    for (int scene = 0; scene < flow.size(); scene++) {
      if (trapped[scene] != null && !reported[scene]) {
        List<Integer> members = connectedTo(scene, reported);
        violations.add(
            violation(flow.names(members), trapped[Collections.min(members, deepestFirst)]));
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

  private Violation violation(List<String> scenes, Trail trail) {
    Wording wording = flow.wording;
    String advice =
        "give "
            + wording.name(trail.scene())
            + (trail.atBottom() ? " @Exit" : " @Back, @Exit")
            + " or a @Transition to a scene that leads to an exit.";
    String text =
        "From "
            + wording.names(scenes)
            + " no run reaches an @Exit or backs out to the scene below."
            + wording.path(trail)
            + wording.fix(advice, Check.TRAP, trail.scene());
    return new Violation(Check.TRAP, trail.scene(), null, scenes, text, trail::steps);
  }
}
