package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.checks.FlowGraph.Edge;
import dev.sceneflow.model.internal.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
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
  /** A chain of replacements that starts at {@code scene} and ends where {@code popper} pops. */
  private record Pop(
      int scene,
      int popper,
      String result,
      int length,
      @Nullable TransitionInfo step,
      @Nullable Pop rest) {
    List<TransitionInfo> firstSteps(int count) {
      List<TransitionInfo> steps = new ArrayList<>();
      for (Pop at = this; at != null && at.step != null && steps.size() < count; at = at.rest) {
        steps.add(at.step);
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
    List<Violation> violations = new ArrayList<>();
    for (int scene = 0; scene < flow.size(); scene++) {
      for (TransitionInfo transition : flow.waysOut(scene)) {
        check.examine(flow.trailTo(scene), transition).ifPresent(violations::add);
      }
    }
    for (TransitionInfo global : flow.table.globals()) {
      check.examine(flow.trailTo(0), global).ifPresent(violations::add);
    }
    return violations;
  }

  private void findPops() {
    Queue<Pop> queue = new ArrayDeque<>();
    for (int scene = 0; scene < flow.size(); scene++) {
      nearest.add(new ArrayList<>(2));
      Optional<String> result = flow.scene(scene).result();
      if (result.isPresent()
          && flow.wayOut(scene, Kind.BACK).isPresent()
          && !flow.allows(scene, Check.RESULT_MISMATCH)) {
        offer(new Pop(scene, scene, result.get(), 0, null, null), queue);
      }
    }
    while (!queue.isEmpty()) {
      Pop pop = queue.remove();
      for (Edge edge : flow.in(pop.scene)) {
        if (edge.is(Kind.REPLACE)) {
          offer(
              new Pop(edge.from(), pop.popper, pop.result, pop.length + 1, edge.transition(), pop),
              queue);
        }
      }
    }
  }

  private void offer(Pop pop, Queue<Pop> queue) {
    List<Pop> known = nearest.get(pop.scene);
    if (known.isEmpty() || (known.size() == 1 && !known.get(0).result.equals(pop.result))) {
      known.add(pop);
      queue.add(pop);
    }
  }

  private Optional<Violation> examine(Trail before, TransitionInfo push) {
    if (push.kind() != Kind.PUSH) {
      return Optional.empty();
    }
    int target = flow.numberOf(push.to().orElseThrow());
    // A global push is declared on its target.
    String blamed = push.from().orElse(flow.name(target));
    if (flow.allows(flow.numberOf(blamed), Check.RESULT_MISMATCH)) {
      return Optional.empty();
    }
    Optional<String> expected = flow.scene(target).result();
    for (Pop pop : nearest.get(target)) {
      if (!pop.result.equals(expected.orElse(null))) {
        return Optional.of(violation(blamed, before.then(push), push, pop));
      }
    }
    return Optional.empty();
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
            + flow.scene(pop.scene).result().orElse("no result")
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
    TransitionInfo back = flow.wayOut(pop.popper, Kind.BACK).orElseThrow();
    return new Violation(
        Check.RESULT_MISMATCH,
        blamed,
        push,
        scenes,
        text,
        () -> {
          List<TransitionInfo> proof = pushed.steps();
          proof.addAll(pop.firstSteps(pop.length));
          proof.add(back);
          return proof;
        });
  }
}
