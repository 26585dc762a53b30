package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.runtime.devtools.arguments.TypedArguments;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the stack to start with, from the texts for its top scene and for those beneath. */
final class TypedStack {
  private TypedStack() {}

  /**
   * A text named like {@code Level.number} is for that scene beneath. What those are not given is
   * what the game's code gave, or else made up.
   *
   * @throws IllegalArgumentException if an argument is unknown, missing or no value of its type
   */
  static StackDescription parse(Wiring game, String scene, Map<String, String> texts) {
    Map<String, String> rest = new LinkedHashMap<>(texts);
    Set<String> topNames = Arguments.of(game.scene(scene)).leaves().keySet();
    StackDescription stack = StackDescription.chosenIn(game);
    for (String name : StackDescription.scenesBeneath(game.table(), scene)) {
      SceneBinding<?> lower = game.scene(name);
      Map<String, String> own = takeTextsOf(lower, topNames, rest);
      if (!own.isEmpty() || stack.argumentsOf(name).isEmpty()) {
        stack =
            stack.then(
                name, TypedArguments.parse(game.table(), lower, own, /* makeUpTheRest= */ true));
      }
    }
    return stack
        .then(
            scene,
            TypedArguments.parse(game.table(), game.scene(scene), rest, /* makeUpTheRest= */ false))
        .completed(game.table(), none -> new Object[0]);
  }

  private static Map<String, String> takeTextsOf(
      SceneBinding<?> lower, Set<String> topNames, Map<String, String> rest) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String typed : List.copyOf(rest.keySet())) {
      String[] parts = typed.split("\\.", 2);
      if (parts.length == 2
          && Spelling.same(parts[0], List.of(lower.info().simpleName())).isPresent()
          && topNames.stream()
              .noneMatch(
                  name -> name.contains(".") && Spelling.same(typed, List.of(name)).isPresent())) {
        texts.remove(parts[1]);
        texts.put(parts[1], rest.remove(typed));
      }
    }
    return texts;
  }
}
