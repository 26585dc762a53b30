package dev.sceneflow.runtime.proof;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.proof.Sitting.Act;
import dev.sceneflow.runtime.proof.Sitting.Visit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What an exploration saw the director do, which strands nobody but needs a finding all the same.
 */
final class Sightings {
  final Set<TransitionInfo> taken = new HashSet<>();
  final Set<TransitionInfo> underflows = new HashSet<>();
  final Set<TransitionInfo> wrongResults = new HashSet<>();
  private final MutableGraph<Object> forwards = graph();
  private final MutableGraph<Object> atOnce = graph();
  private final Sitting sitting;

  Sightings(Sitting sitting) {
    this.sitting = sitting;
  }

  /** The sitting has just performed {@code act}. */
  void note(List<Visit> before, Act act, Optional<TransitionInfo> outcome) {
    sitting.refused().filter(way -> way.kind() == Kind.BACK).ifPresent(underflows::add);
    if (outcome.isEmpty()) {
      return;
    }
    TransitionInfo way = outcome.get();
    taken.add(way);
    Visit left = before.get(before.size() - 1);
    Optional<String> result = sitting.table.scene(left.scene()).result();
    if (way.kind() == Kind.BACK && result.isPresent() && !result.equals(left.awaited())) {
      wrongResults.add(way);
    }
    List<Visit> after = sitting.state();
    if (way.to().isPresent() && !way.isGlobal()) {
      forwards.putEdge(spotOf(left), spotOf(after.get(after.size() - 1)));
    }
    if (act.equals(new Sitting.Wait(0, List.of()))) {
      atOnce.putEdge(before, after);
    }
  }

  boolean hasCycle() {
    return Graphs.hasCycle(forwards);
  }

  boolean hasInstantCycle() {
    return Graphs.hasCycle(atOnce);
  }

  private static Object spotOf(Visit visit) {
    return List.of(visit.scene(), visit.arguments());
  }

  private static MutableGraph<Object> graph() {
    return GraphBuilder.directed().allowsSelfLoops(true).build();
  }
}
