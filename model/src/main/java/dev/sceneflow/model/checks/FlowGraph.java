package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.ShortestRuns;
import dev.sceneflow.model.runs.Situation;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
import dev.sceneflow.model.runs.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The reachable spots of a flow, numbered nearest first, as the checks walk them. */
final class FlowGraph {
  /** A move from one spot to another. */
  record Edge(int from, int to, Move move) {
    boolean is(Kind kind) {
      return move.kind() == kind;
    }
  }

  final TransitionTable table;
  final Spots spots;
  final ShortestRuns runs;
  final Wording wording;

  private final List<Trail> trails = new ArrayList<>();
  private final Map<Spot, Integer> numbers = new HashMap<>();
  private final List<List<Edge>> out = new ArrayList<>();
  private final List<List<Edge>> in = new ArrayList<>();

  FlowGraph(Spots spots) {
    this.table = spots.table();
    this.spots = spots;
    this.runs = ShortestRuns.of(spots);
    this.wording = new Wording(table);
    for (Situation situation : runs.situations()) {
      if (numbers.putIfAbsent(situation.spot(), trails.size()) == null) {
        trails.add(situation.trail());
        out.add(new ArrayList<>());
        in.add(new ArrayList<>());
      }
    }
    for (int from = 0; from < size(); from++) {
      for (Move move : spot(from).moves()) {
        if (move.to() != null) {
          Edge edge = new Edge(from, numberOf(move.to()), move);
          out.get(from).add(edge);
          in.get(edge.to).add(edge);
        }
      }
    }
  }

  int size() {
    return trails.size();
  }

  int numberOf(@Nullable Spot reachable) {
    return requireNonNull(numbers.get(reachable));
  }

  Spot spot(int spot) {
    return trailTo(spot).spot();
  }

  SceneInfo scene(int spot) {
    return spot(spot).scene();
  }

  String name(int spot) {
    return scene(spot).name();
  }

  /** The names of these spots' scenes, sorted. */
  List<String> names(List<Integer> members) {
    return members.stream().map(this::name).distinct().sorted().collect(toImmutableList());
  }

  boolean allows(int spot, Check check) {
    return scene(spot).allowed().contains(check);
  }

  List<Edge> out(int spot) {
    return out.get(spot);
  }

  List<Edge> in(int spot) {
    return in.get(spot);
  }

  /** The spot's first step of this kind. */
  static Optional<Step> wayOut(Spot spot, Kind kind) {
    return spot.steps().filter(step -> step.kind() == kind).findFirst();
  }

  Trail trailTo(int spot) {
    return trails.get(spot);
  }

  /** For each spot, whether it is a goal or leads to one along the given edges. */
  boolean[] leadingTo(Predicate<Integer> goal, Predicate<Edge> along) {
    boolean[] leads = new boolean[size()];
    Queue<Integer> queue = new ArrayDeque<>();
    for (int spot = 0; spot < size(); spot++) {
      if (goal.test(spot)) {
        leads[spot] = true;
        queue.add(spot);
      }
    }
    while (!queue.isEmpty()) {
      for (Edge edge : in(queue.remove())) {
        if (!leads[edge.from] && along.test(edge)) {
          leads[edge.from] = true;
          queue.add(edge.from);
        }
      }
    }
    return leads;
  }
}
