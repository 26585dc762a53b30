package dev.sceneflow.runtime.devtools.arguments;

import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a scene's arguments into text, and back. */
public final class TypedArguments {
  private TypedArguments() {}

  /**
   * Makes them from texts, by dotted names as someone typed them. Of two spellings of a name, the
   * later counts.
   *
   * @throws IllegalArgumentException if one is unknown, missing or no value of its type; the
   *     message shows the scene's signature
   */
  public static Object[] parse(
      TransitionTable game,
      SceneBinding<?> scene,
      Map<String, String> texts,
      boolean makeUpTheRest) {
    Arguments arguments = Arguments.of(scene);
    try {
      Set<String> names = arguments.leaves().keySet();
      Map<String, String> byName = new HashMap<>();
      texts.forEach((typed, text) -> byName.put(match(typed, names), text));
      return arguments.make(
          game,
          (name, shape) -> {
            if (shape.hasText() && !byName.containsKey(name)) {
              if (makeUpTheRest || shape.entranceOf() != null) {
                return Optional.empty();
              }
              throw new IllegalArgumentException("The argument \"" + name + "\" is missing.");
            }
            return names.contains(name)
                ? Optional.of(ValueCodec.parse(name, shape, byName.getOrDefault(name, "")))
                : Optional.empty();
          });
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(e.getMessage() + " The scene is " + arguments + ".", e);
    }
  }

  /** What to type for each single value in {@code value}. None if it cannot be read back. */
  public static Map<String, String> texts(ValueShape<?> shape, @Nullable Object value) {
    try {
      return ValueCodec.texts(shape, value);
    } catch (RuntimeException fromAnAccessor) {
      return Map.of();
    }
  }

  /**
   * Reads like {@code Level(3, (1.5, 2.0))}. No {@code toString} of the game's is called, since it
   * could be slow.
   */
  public static String call(SceneBinding<?> scene, List<@Nullable Object> values) {
    List<ValueShape<Class<?>>> shapes = Arguments.of(scene).shapes();
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Collection<String> texts =
          i < shapes.size() ? texts(shapes.get(i), values.get(i)).values() : List.of();
      String joined = String.join(", ", texts);
      parts.add(texts.isEmpty() ? "…" : texts.size() == 1 ? joined : "(" + joined + ")");
    }
    return scene.info().simpleName()
        + (parts.isEmpty() ? "" : "(" + String.join(", ", parts) + ")");
  }

  private static String match(String typed, Set<String> names) {
    return Spelling.match(typed, names)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no argument \"" + typed + "\"." + Names.didYouMean(typed, names)));
  }
}
