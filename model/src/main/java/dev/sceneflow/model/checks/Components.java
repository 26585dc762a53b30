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

  /** Each scene's component. No edge leads to a component with a higher number. */
  static int[] of(FlowGraph flow, Predicate<Edge> along) {
    Components search = new Components(flow, along);
    for (int scene = 0; scene < flow.size(); scene++) {
      if (search.order[scene] == NONE) {
        search.explore(scene);
      }
    }
    return search.component;
  }

  private void explore(int root) {
    enter(root);
    while (!path.isEmpty()) {
      int scene = path.element();
      List<Edge> edges = flow.out(scene);
      if (nextEdge[scene] == edges.size()) {
        leave(path.pop());
        continue;
      }
      Edge edge = edges.get(nextEdge[scene]++);
      if (!along.test(edge)) {
        continue;
      }
      if (order[edge.to()] == NONE) {
        enter(edge.to());
      } else if (component[edge.to()] == NONE) {
        lowest[scene] = Math.min(lowest[scene], order[edge.to()]);
      }
    }
  }

  private void enter(int scene) {
    order[scene] = visited++;
    lowest[scene] = order[scene];
    unassigned.push(scene);
    path.push(scene);
  }

  private void leave(int scene) {
    if (lowest[scene] == order[scene]) {
      while (component[scene] == NONE) {
        component[unassigned.pop()] = completed;
      }
      completed++;
    } else {
      int parent = path.element();
      lowest[parent] = Math.min(lowest[parent], lowest[scene]);
    }
  }
}
