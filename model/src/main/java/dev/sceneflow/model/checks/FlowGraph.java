package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.ShortestRuns;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;

/** The reachable part of a flow, with its scenes numbered nearest first, as the checks walk it. */
final class FlowGraph {
  /** A transition from one scene to another: neither global, nor a back, nor an exit. */
  record Edge(int from, int to, TransitionInfo transition) {
    boolean is(Kind kind) {
      return transition.kind() == kind;
    }
  }

  final TransitionTable table;
  final ShortestRuns runs;
  final Wording wording;

  private final List<SceneInfo> scenes = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<List<Edge>> out = new ArrayList<>();
  private final List<List<Edge>> in = new ArrayList<>();

  FlowGraph(TransitionTable table) {
    this.table = table;
    this.runs = ShortestRuns.of(table);
    this.wording = new Wording(table);
    for (String name : runs.reachable()) {
      numbers.put(name, scenes.size());
      scenes.add(table.scene(name));
      out.add(new ArrayList<>());
      in.add(new ArrayList<>());
    }
    for (int from = 0; from < size(); from++) {
      for (TransitionInfo transition : waysOut(from)) {
        if (transition.to().isPresent()) {
          Edge edge = new Edge(from, numberOf(transition.to().get()), transition);
          out.get(from).add(edge);
          in.get(edge.to).add(edge);
        }
      }
    }
  }

  int size() {
    return scenes.size();
  }

  int numberOf(String reachableScene) {
    Integer number = numbers.get(reachableScene);
    if (number == null) {
      throw new IllegalArgumentException(reachableScene + " is not reachable.");
    }
    return number;
  }

  SceneInfo scene(int scene) {
    return scenes.get(scene);
  }

  String name(int scene) {
    return scene(scene).name();
  }

  /** The names of these scenes, sorted. */
  List<String> names(List<Integer> members) {
    return members.stream().map(this::name).sorted().collect(toImmutableList());
  }

  boolean allows(int scene, Check check) {
    return scene(scene).allowed().contains(check);
  }

  List<Edge> out(int scene) {
    return out.get(scene);
  }

  List<Edge> in(int scene) {
    return in.get(scene);
  }

  List<TransitionInfo> waysOut(int scene) {
    return table.from(name(scene));
  }

  /** The scene's first transition of this kind. */
  Optional<TransitionInfo> wayOut(int scene, Kind kind) {
    for (TransitionInfo transition : waysOut(scene)) {
      if (transition.kind() == kind) {
        return Optional.of(transition);
      }
    }
    return Optional.empty();
  }

  Trail trailTo(int scene) {
    return runs.trailTo(name(scene)).orElseThrow();
  }

  /** For each scene, whether it is a goal or leads to one along the given edges. */
  boolean[] leadingTo(Predicate<Integer> goal, Predicate<Edge> along) {
    boolean[] leads = new boolean[size()];
    Queue<Integer> queue = new ArrayDeque<>();
    for (int scene = 0; scene < size(); scene++) {
      if (goal.test(scene)) {
        leads[scene] = true;
        queue.add(scene);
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
