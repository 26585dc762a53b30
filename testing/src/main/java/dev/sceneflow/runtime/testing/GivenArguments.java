package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.lang.invoke.MethodType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The arguments that a test supplies to a walk. The rest are made up. */
final class GivenArguments {
  static final GivenArguments NONE = new GivenArguments(Map.of(), Map.of());

  private final Map<Class<?>, Object> byType;
  private final Map<Name, Object> byName;

  private GivenArguments(Map<Class<?>, Object> byType, Map<Name, Object> byName) {
    this.byType = byType;
    this.byName = byName;
  }

  GivenArguments with(Class<?> type, Object value) {
    return new GivenArguments(plus(byType, type, value), byName);
  }

  GivenArguments with(Class<?> scene, String name, Object value) {
    return new GivenArguments(byType, plus(byName, new Name(scene, name), value));
  }

  /** A misspelt name would otherwise test a made-up value in silence. */
  void requireKnownTo(Wiring wiring) {
    byName.forEach(
        (name, value) -> {
          Arguments scene = Arguments.of(wiring.scene(name.scene().getCanonicalName()));
          Map<String, ValueShape<Class<?>>> parameters = scene.parts();
          ValueShape<Class<?>> parameter = parameters.get(name.argument());
          if (parameter == null) {
            throw new IllegalArgumentException(
                scene
                    + " has no argument \""
                    + name.argument()
                    + "\"."
                    + Names.didYouMean(name.argument(), parameters.keySet()));
          }
          if (!MethodType.methodType(parameter.type()).wrap().returnType().isInstance(value)) {
            throw new IllegalArgumentException(
                "The argument \""
                    + name.argument()
                    + "\" of "
                    + scene
                    + " cannot be the "
                    + value.getClass().getSimpleName()
                    + " "
                    + value
                    + ".");
          }
        });
  }

  /**
   * Makes a scene's arguments.
   *
   * @param choice picks among the constants of an enum that was not given
   * @throws IllegalArgumentException if one can neither be found nor made up
   */
  @Nullable Object[] forScene(
      TransitionTable game, SceneBinding<?> scene, ToIntFunction<ValueShape<?>> choice) {
    return Arguments.of(scene)
        .make(
            game,
            (name, parameter) -> {
              Object given =
                  byName.getOrDefault(new Name(scene.type(), name), byType.get(parameter.type()));
              List<?> constants = List.copyOf(parameter.constants().values());
              return given != null || constants.isEmpty()
                  ? Optional.ofNullable(given)
                  : Optional.of(constants.get(choice.applyAsInt(parameter)));
            });
  }

  private static <K> Map<K, Object> plus(Map<K, Object> map, K key, Object value) {
    Map<K, Object> copy = new LinkedHashMap<>(map);
    copy.put(key, value);
    return copy;
  }

  private record Name(Class<?> scene, String argument) {}
}
