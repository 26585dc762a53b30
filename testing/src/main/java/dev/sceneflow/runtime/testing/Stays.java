package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A trip's stack, with what decides which ways out the game itself has. */
final class Stays {
  private final Spots spots;

  /** Top first. */
  private final Deque<Stay> stack = new ArrayDeque<>();

  Stays(Spots spots, Spot start) {
    this.spots = spots;
    stack.push(new Stay(start, new HashSet<>()));
  }

  /** What the game could do next. Where code chose a place, that is what it could in any. */
  List<Step> next() {
    Stay top = stack.element();
    Collection<Spot> possible =
        top.spot.isChoice() ? spots.within(top.spot.scene().name()) : List.of(top.spot);
    return Stream.concat(
            possible.stream().flatMap(Spot::steps),
            spots.table().globals().stream().map(spots::call))
        .filter(this::isOpen)
        .toList();
  }

  void take(Step step) {
    switch (step.kind()) {
      case PUSH -> stack.element().pushes.add(step.transition());
      case REPLACE, BACK -> stack.pop();
      case RESET, EXIT -> stack.clear();
    }
    if (step.to() != null) {
      stack.push(new Stay(step.to(), new HashSet<>()));
    }
  }

  private boolean isOpen(Step step) {
    Set<TransitionInfo> pushes = stack.element().pushes;
    if (step.transition().isGlobal()) {
      return step.kind() != Kind.PUSH
          || stack.stream()
              .noneMatch(
                  stay -> step.transition().to().orElseThrow().equals(stay.spot.scene().name()));
    }
    return (step.kind() != Kind.BACK || stack.size() > 1)
        && (step.means() != Move.Means.TIMER || !pushes.contains(step.transition()))
        && step.waitsFor().stream().allMatch(push -> pushes.contains(push.transition()));
  }

  /** One visit, and the pushes that it has made. */
  private record Stay(Spot spot, Set<TransitionInfo> pushes) {}
}
