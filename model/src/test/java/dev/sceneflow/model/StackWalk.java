package dev.sceneflow.model;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Plays a small flow in every possible way, with whole stacks, backs and global transitions. */
final class StackWalk {
  /** A place on the stack, and the push that opened it. */
  record Frame(String scene, TransitionInfo push) {}

  /** The frames, bottom first. */
  record Stack(List<Frame> frames) {
    static Stack of(String scene) {
      return new Stack(List.of(new Frame(scene, null)));
    }

    Frame top() {
      return frames.get(frames.size() - 1);
    }

    int size() {
      return frames.size();
    }

    /** The stack after a transition that does not end the game. */
    Stack after(TransitionInfo way) {
      List<Frame> next = new ArrayList<>(frames);
      if (way.kind() == Kind.RESET) {
        next.clear();
      } else if (way.kind() != Kind.PUSH) {
        next.remove(size() - 1);
      }
      TransitionInfo push =
          way.kind() == Kind.PUSH ? way : way.kind() == Kind.REPLACE ? top().push() : null;
      way.to().ifPresent(to -> next.add(new Frame(to, push)));
      return new Stack(next);
    }
  }

  private final TransitionTable table;

  /** Deep enough for a run to push each scene once, and one of them twice. */
  private final int deepest;

  final Set<Stack> stacks;

  StackWalk(TransitionTable table) {
    this.table = table;
    this.deepest = table.scenes().size() + 1;
    List<Stack> starts =
        table.scenes().stream()
            .filter(scene -> scene.initial() || scene.entry() || scene.failure())
            .map(scene -> Stack.of(scene.name()))
            .toList();
    stacks = explore(starts, deepest, (stack, way) -> true).keySet();
  }

  /** The stacks that the permitted steps lead to, each with the fewest steps that it takes. */
  Map<Stack, Integer> explore(
      List<Stack> starts, int depth, BiPredicate<Stack, TransitionInfo> permitted) {
    Map<Stack, Integer> distances = new LinkedHashMap<>();
    starts.forEach(start -> distances.put(start, 0));
    Queue<Stack> queue = new ArrayDeque<>(starts);
    while (!queue.isEmpty()) {
      Stack stack = queue.remove();
      List<TransitionInfo> ways = new ArrayList<>(table.from(stack.top().scene()));
      ways.addAll(table.globals());
      for (TransitionInfo way : ways) {
        if (way.kind() != Kind.EXIT && permitted.test(stack, way)) {
          Stack next = stack.after(way);
          if (next.size() >= 1
              && next.size() <= depth
              && distances.putIfAbsent(next, distances.get(stack) + 1) == null) {
            queue.add(next);
          }
        }
      }
    }
    return distances;
  }

  /** The scenes that are on top of any real stack that passes the test. */
  Set<String> tops(Predicate<Stack> test) {
    Set<String> tops = new HashSet<>();
    for (Stack stack : stacks) {
      if (!tops.contains(stack.top().scene()) && test.test(stack)) {
        tops.add(stack.top().scene());
      }
    }
    return tops;
  }

  /**
   * The stacks that the permitted declared transitions lead to from the scene, in a step or more.
   */
  Set<Stack> onwards(String scene, Check check, Predicate<TransitionInfo> permitted) {
    Predicate<TransitionInfo> takes =
        way -> !way.isGlobal() && !allows(way.from().get(), check) && permitted.test(way);
    List<Stack> firstSteps =
        table.from(scene).stream()
            .filter(way -> way.to().isPresent() && takes.test(way))
            .map(way -> Stack.of(scene).after(way))
            .toList();
    return explore(firstSteps, deepest, (stack, way) -> takes.test(way)).keySet();
  }

  boolean has(String scene, Kind kind) {
    return table.from(scene).stream().anyMatch(way -> way.kind() == kind);
  }

  boolean allows(String scene, Check check) {
    return table.scene(scene).allowed().contains(check);
  }
}
