package dev.sceneflow.runtime.internal.arguments;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One scene's arguments. A record's components are named with a dot: {@code at.x}. */
public final class Arguments {
  private final String scene;
  private final List<ValueShape<Class<?>>> shapes;

  private Arguments(SceneBinding<?> binding) {
    scene = binding.info().simpleName();
    shapes =
        binding.parameters().stream()
            .map((ShapeHolder each) -> each.held)
            .collect(toImmutableList());
  }

  public static Arguments of(SceneBinding<?> scene) {
    return new Arguments(scene);
  }

  public List<ValueShape<Class<?>>> shapes() {
    return shapes;
  }

  /** Each argument and each component, in order, by their dotted names. */
  public Map<String, ValueShape<Class<?>>> parts() {
    return parts("", shapes);
  }

  /** Like {@link #parts}, without the records themselves. */
  public Map<String, ValueShape<Class<?>>> leaves() {
    Map<String, ValueShape<Class<?>>> leaves = parts();
    leaves.values().removeIf(shape -> shape.kind() == ValueShape.Kind.RECORD);
    return leaves;
  }

  /**
   * Makes the arguments. What {@code given} does not have is made up: 1, false, an enum's first
   * constant, a string's own name, an entrance that the game's place really has.
   *
   * @throws IllegalArgumentException if one is not given, and has a type that text cannot make
   */
  public Object[] make(TransitionTable game, Given given) {
    Map<String, Object> values = new HashMap<>();
    for (ValueShape<Class<?>> shape : shapes) {
      if (shape.entranceOf() == null) {
        values.put(shape.name(), make(shape.name(), shape, given));
      }
    }
    return shapes.stream()
        .map(
            shape ->
                shape.entranceOf() == null
                    ? values.get(shape.name())
                    : entrance(game, shape, values, given))
        .toArray();
  }

  /** What an entrance may be in the place of this name, with those first that doors lead to. */
  public List<String> entrances(TransitionTable game, ValueShape<?> entrance, String place) {
    String type = requireNonNull(parts().get(entrance.entranceOf())).typeName();
    return PlaceMap.behind(game).entrancesOf(new PlaceName(type, place));
  }

  /** Reads like {@code Level(int number, Point(int x, int y) at)}. */
  @Override
  public String toString() {
    return scene + signature(shapes);
  }

  private Object entrance(
      TransitionTable game, ValueShape<Class<?>> shape, Map<String, Object> values, Given given) {
    Optional<?> value = given.valueOf(shape.name(), shape);
    if (value.isPresent()) {
      return value.get();
    }
    String place = ((DefinitionKey) requireNonNull(values.get(shape.entranceOf()))).placeName();
    // With none to choose, the visit says what the place lacks.
    return entrances(game, shape, place).stream().findFirst().orElse(shape.name());
  }

  private Object[] make(String prefix, List<ValueShape<Class<?>>> level, Given given) {
    return level.stream().map(shape -> make(prefix + shape.name(), shape, given)).toArray();
  }

  private Object make(String name, ValueShape<Class<?>> shape, Given given) {
    Optional<?> value = given.valueOf(name, shape);
    if (value.isPresent()) {
      return value.get();
    }
    if (shape.kind() == ValueShape.Kind.RECORD) {
      return shape.construct(make(name + ".", shape.components(), given));
    }
    if (!shape.hasText()) {
      throw new IllegalArgumentException(
          "No value can be made up for \""
              + name
              + "\" of "
              + this
              + ", since its type is "
              + shape.type().getSimpleName()
              + ".");
    }
    return ValueCodec.parse(name, shape, shape.madeUpText());
  }

  private static Map<String, ValueShape<Class<?>>> parts(
      String prefix, List<ValueShape<Class<?>>> level) {
    Map<String, ValueShape<Class<?>>> parts = new LinkedHashMap<>();
    for (ValueShape<Class<?>> shape : level) {
      parts.put(prefix + shape.name(), shape);
      parts.putAll(parts(prefix + shape.name() + ".", shape.components()));
    }
    return parts;
  }

  private static String signature(List<ValueShape<Class<?>>> level) {
    return level.stream()
        .map(
            shape ->
                shape.type().getSimpleName()
                    + (shape.components().isEmpty() ? "" : signature(shape.components()))
                    + " "
                    + shape.name())
        .collect(joining(", ", "(", ")"));
  }

  /** Supplies some values. It is asked for a record before its components. */
  public interface Given {
    Given NOTHING = (name, shape) -> Optional.empty();

    Optional<?> valueOf(String name, ValueShape<Class<?>> shape);
  }
}
