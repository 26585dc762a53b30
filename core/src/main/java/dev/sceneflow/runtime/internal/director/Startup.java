package dev.sceneflow.runtime.internal.director;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;

/** Works out the stack that a game starts with. */
final class Startup {
  private Startup() {}

  static void requireSound(TransitionTable table, CheckPolicy policy) {
    String errors =
        table.check(policy).stream()
            .filter(finding -> finding.severity() == Severity.ERROR)
            .map(Finding::message)
            .collect(joining("\n"));
    if (!errors.isEmpty()) {
      throw new IllegalStateException("The flow fails its checks:\n" + errors);
    }
  }

  static StackDescription stackOf(Wiring wiring) {
    StackDescription chosen = StackDescription.chosenIn(wiring);
    if (chosen.top().isPresent()) {
      return chosen.completed(wiring.table(), lower -> makeUp(wiring.table(), wiring.scene(lower)));
    }
    return wiring
        .table()
        .initial()
        .map(initial -> StackDescription.EMPTY.then(initial.name()))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The flow has no initial scene. Mark one with @Scene(initial = true)."));
  }

  private static Object[] makeUp(TransitionTable game, SceneBinding<?> lower) {
    try {
      return Arguments.of(lower).make(game, Arguments.Given.NOTHING);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage()
              + " That scene lies beneath the one to start at, so give its arguments first, with startAt"
              + lower.info().simpleName()
              + "(...).",
          e);
    }
  }
}
