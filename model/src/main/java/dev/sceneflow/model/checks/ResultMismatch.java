package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pushes whose target can be replaced by a scene that goes back with another type.
 *
 * <p>One search runs backwards from all the scenes that have a result. It keeps the two nearest
 * types for each scene, since at least one of two differs from whatever a push expects.
 */
final class ResultMismatch {
  /** A chain of replacements that starts at {@code spot} and ends where {@code popper} pops. */
  private record Pop(
      int spot, int popper, String result, int length, @Nullable Move move, @Nullable Pop rest) {
    List<Move.Step> firstSteps(int count) {
      List<Move.Step> steps = new ArrayList<>();
      for (Pop at = this; at != null && steps.size() < count; at = at.rest) {
        if (at.move instanceof Move.Step step) {
          steps.add(step);
        }
      }
      return steps;
    }
  }

  private final FlowGraph flow;
  private final List<List<Pop>> nearest = new ArrayList<>();

  private ResultMismatch(FlowGraph flow) {
    this.flow = flow;
  }

  static List<Violation> find(FlowGraph flow) {
    ResultMismatch check = new ResultMismatch(flow);
    check.findPops();
    Map<TransitionInfo, Violation> byPush = new LinkedHashMap<>();
    for (int spot = 0; spot < flow.size(); spot++) {
      Trail before = flow.trailTo(spot);
      flow.spot(spot)
          .steps()
          .forEach(
              step ->
                  byPush.computeIfAbsent(step.transition(), push -> check.examine(before, step)));
    }
    for (TransitionInfo global : flow.table.globals()) {
      flow.runs
          .trailBefore(global)
          .map(before -> check.examine(before, flow.spots.call(global)))
          .ifPresent(violation -> byPush.put(global, violation));
    }
    return List.copyOf(byPush.values());
  }

  private void findPops() {
    Queue<Pop> queue = new ArrayDeque<>();
    for (int spot = 0; spot < flow.size(); spot++) {
      nearest.add(new ArrayList<>(2));
      Optional<String> result = flow.scene(spot).result();
      if (result.isPresent()
          && FlowGraph.wayOut(flow.spot(spot), Kind.BACK).isPresent()
          && !flow.allows(spot, Check.RESULT_MISMATCH)) {
        offer(new Pop(spot, spot, result.get(), 0, null, null), queue);
      }
    }
    while (!queue.isEmpty()) {
      Pop pop = queue.remove();
      for (Edge edge : flow.in(pop.spot)) {
        if (edge.is(Kind.REPLACE)) {
          offer(
              new Pop(
                  edge.from(),
                  pop.popper,
                  pop.result,
                  pop.length + (edge.move() instanceof Move.Step ? 1 : 0),
                  edge.move(),
                  pop),
              queue);
        }
      }
    }
  }

  private void offer(Pop pop, Queue<Pop> queue) {
    List<Pop> known = nearest.get(pop.spot);
    if (known.isEmpty() || (known.size() == 1 && !known.get(0).result.equals(pop.result))) {
      known.add(pop);
      queue.add(pop);
    }
  }

  private @Nullable Violation examine(Trail before, Move.Step step) {
    if (step.kind() != Kind.PUSH) {
      return null;
    }
    TransitionInfo push = step.transition();
    int target = flow.numberOf(step.to());
    // A global push is declared on its target.
    String blamed = push.from().orElse(flow.name(target));
    if (flow.table.scene(blamed).allowed().contains(Check.RESULT_MISMATCH)) {
      return null;
    }
    Optional<String> expected = flow.scene(target).result();
    for (Pop pop : nearest.get(target)) {
      if (!pop.result.equals(expected.orElse(null))) {
        return violation(blamed, before.then(step), push, pop);
      }
    }
    return null;
  }

  private Violation violation(String blamed, Trail pushed, TransitionInfo push, Pop pop) {
    Wording wording = flow.wording;
    String target = wording.name(pushed.scene());
    String popper = wording.name(flow.name(pop.popper));
    int hidden = pop.length - Wording.STEPS_SHOWN;
    String text =
        push
            + " pushes "
            + target
            + " and expects "
            + flow.scene(pop.spot).result().orElse("no result")
            + ", but "
            + popper
            + " can take its place and go back with "
            + pop.result
            + "."
            + wording.path(pushed)
            + wording.steps(pop.firstSteps(Wording.STEPS_SHOWN))
            + (hidden > 0 ? Wording.gap(hidden) + " " + popper : "")
            + wording.fix(
                "give "
                    + target
                    + " and "
                    + popper
                    + " the same @Back(result = ...), or enter "
                    + popper
                    + " with kind = TransitionKind.PUSH.",
                Check.RESULT_MISMATCH,
                blamed);
    List<String> scenes =
        Stream.of(blamed, pushed.scene(), flow.name(pop.popper))
            .distinct()
            .sorted()
            .collect(toImmutableList());
    Move.Step back = FlowGraph.wayOut(flow.spot(pop.popper), Kind.BACK).orElseThrow();
    return new Violation(
        Check.RESULT_MISMATCH,
        blamed,
        push,
        scenes,
        text,
        () ->
            new Playthrough()
                .take(pushed.steps())
                .take(pop.firstSteps(pop.length))
                .take(List.of(back)));
  }
}
