package dev.sceneflow.model.checks;

import dev.sceneflow.model.checks.FlowGraph.Edge;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** Tarjan's strongly connected components, with a stack of its own so that chains can be long. */
final class Components {
  private static final int NONE = -1;

  private final FlowGraph flow;
  private final Predicate<Edge> along;
  private final int[] component;
  private final int[] order;
  private final int[] lowest;
  private final int[] nextEdge;
  private final Deque<Integer> unassigned = new ArrayDeque<>();
  private final Deque<Integer> path = new ArrayDeque<>();
  private int visited;
  private int completed;

  private Components(FlowGraph flow, Predicate<Edge> along) {
    this.flow = flow;
    this.along = along;
    component = new int[flow.size()];
    order = new int[flow.size()];
    lowest = new int[flow.size()];
    nextEdge = new int[flow.size()];
    Arrays.fill(component, NONE);
    Arrays.fill(order, NONE);
  }

  /** Each spot's component. No edge leads to a component with a higher number. */
  static int[] of(FlowGraph flow, Predicate<Edge> along) {
    Components search = new Components(flow, along);
    for (int spot = 0; spot < flow.size(); spot++) {
      if (search.order[spot] == NONE) {
        search.explore(spot);
      }
    }
    return search.component;
  }

  private void explore(int root) {
    enter(root);
    while (!path.isEmpty()) {
      int spot = path.element();
      List<Edge> edges = flow.out(spot);
      if (nextEdge[spot] == edges.size()) {
        leave(path.pop());
        continue;
      }
      Edge edge = edges.get(nextEdge[spot]++);
      if (!along.test(edge)) {
        continue;
      }
      if (order[edge.to()] == NONE) {
        enter(edge.to());
      } else if (component[edge.to()] == NONE) {
        lowest[spot] = Math.min(lowest[spot], order[edge.to()]);
      }
    }
  }

  private void enter(int spot) {
    order[spot] = visited++;
    lowest[spot] = order[spot];
    unassigned.push(spot);
    path.push(spot);
  }

  private void leave(int spot) {
    if (lowest[spot] == order[spot]) {
      while (component[spot] == NONE) {
        component[unassigned.pop()] = completed;
      }
      completed++;
    } else {
      int parent = path.element();
      lowest[parent] = Math.min(lowest[parent], lowest[spot]);
    }
  }
}
