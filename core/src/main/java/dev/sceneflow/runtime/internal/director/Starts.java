package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Run;
import dev.sceneflow.model.internal.ShortestRuns;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out the moves that put a scene on top of a valid stack. */
final class Starts {
  private Starts() {}

  static void requireSound(TransitionTable table, CheckPolicy policy) {
    List<String> errors =
        table.check(policy).stream()
            .filter(finding -> finding.severity() == Severity.ERROR)
            .map(Finding::message)
            .toList();
    if (!errors.isEmpty()) {
      throw new IllegalStateException("The flow fails its checks:\n" + String.join("\n", errors));
    }
  }

  /** The game's own start. */
  static List<Request> of(Context context) {
    Optional<Wiring.Start> start = context.wiring.start();
    if (start.isPresent()) {
      return at(context, start.get().scene(), start.get().arguments().toArray(), Arguments::makeUp);
    }
    SceneInfo initial =
        context
            .wiring
            .table()
            .initial()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "The flow has no initial scene. Mark one with @Scene(initial = true)."));
    return List.of(
        move(Kind.RESET, context.types.named(initial.name()), Departures.NO_ARGUMENTS, Look.CUT));
  }

  /**
   * The stack that the shortest run to {@code scene} leaves, or the scene alone if it needs nothing
   * beneath it or no run reaches it.
   */
  static List<Request> at(
      Context context,
      String scene,
      @Nullable Object[] arguments,
      Function<SceneBinding<?>, @Nullable Object[]> argumentsBeneath) {
    Optional<Run> run = runTo(context.wiring.table(), scene);
    List<String> stack = run.map(Run::stack).orElse(List.of(scene));
    List<TransitionInfo> pushes = run.map(Starts::openPushes).orElse(List.of());
    List<Request> moves = new ArrayList<>();
    for (int i = 0; i < stack.size(); i++) {
      SceneType type = context.types.named(stack.get(i));
      moves.add(
          move(
              i == 0 ? Kind.RESET : Kind.PUSH,
              type,
              i == stack.size() - 1 ? arguments : argumentsBeneath.apply(type.binding),
              i == 0 ? Look.CUT : Look.of(pushes.get(i - 1))));
    }
    return moves;
  }

  static Optional<Run> runTo(TransitionTable table, String scene) {
    SceneInfo target = table.scene(scene);
    return target.entry() || target.initial() ? Optional.empty() : ShortestRuns.of(table).to(scene);
  }

  static Request move(Kind kind, SceneType target, @Nullable Object[] arguments, Look look) {
    return new Request(new Route(kind, target, look), arguments, null, false);
  }

  /** The pushes that made the places above the bottom, lowest first. */
  private static List<TransitionInfo> openPushes(Run run) {
    List<TransitionInfo> pushes = new ArrayList<>();
    for (TransitionInfo step : run.steps()) {
      switch (step.kind()) {
        case PUSH -> pushes.add(step);
        case BACK -> pushes.remove(pushes.size() - 1);
        case RESET -> pushes.clear();
        case REPLACE, EXIT -> {}
      }
    }
    return pushes;
  }
}
