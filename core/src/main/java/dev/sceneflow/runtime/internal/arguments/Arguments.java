package dev.sceneflow.runtime.internal.arguments;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a scene's arguments. A record's components are named with a dot: {@code at.x}. */
public final class Arguments {
  private Arguments() {}

  /**
   * Makes them from text.
   *
   * @throws IllegalArgumentException if one is unknown, missing or no value of its type; the
   *     message shows the scene's signature
   */
  public static @Nullable Object[] parse(SceneBinding<?> scene, Map<String, String> texts) {
    try {
      Set<String> names = leaves(scene).keySet();
      Map<String, String> byName = new HashMap<>();
      texts.forEach(
          (typed, text) ->
              byName.put(
                  Spelling.match(typed, names)
                      .orElseThrow(
                          () ->
                              new IllegalArgumentException(
                                  "There is no argument \""
                                      + typed
                                      + "\"."
                                      + Names.didYouMean(typed, names))),
                  text));
      return make(
          "",
          scene.parameters(),
          Arguments::noneGiven,
          (name, parameter) -> {
            String text = byName.get(name);
            if (text == null && Values.canMake(parameter)) {
              throw new IllegalArgumentException("The argument \"" + name + "\" is missing.");
            }
            return Values.parse(name, parameter, text == null ? "" : text);
          });
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + " The scene is " + signature(scene) + ".", e);
    }
  }

  /**
   * Makes up plain values: 1, false, an enum's first constant, the argument's own name.
   *
   * @throws IllegalArgumentException if one has a type that text cannot make
   */
  public static @Nullable Object[] makeUp(SceneBinding<?> scene) {
    return makeUp(scene, Arguments::noneGiven);
  }

  /**
   * Like {@link #makeUp(SceneBinding)}, but asks {@code given} first, for a record before its
   * components.
   */
  public static @Nullable Object[] makeUp(
      SceneBinding<?> scene, BiFunction<String, Parameter, Optional<?>> given) {
    return make(
        "",
        scene.parameters(),
        given,
        (name, parameter) -> {
          if (!Values.canMake(parameter)) {
            throw new IllegalArgumentException(
                "No value can be made up for \""
                    + name
                    + "\" of "
                    + signature(scene)
                    + ", since its type is "
                    + parameter.type().getSimpleName()
                    + ".");
          }
          return Values.makeUp(parameter);
        });
  }

  /** Reads like {@code Level(int number, Point at)}. */
  public static String signature(SceneBinding<?> scene) {
    return scene.info().simpleName() + signature(scene.parameters());
  }

  private static String signature(List<Parameter> parameters) {
    return parameters.stream()
        .map(
            parameter ->
                parameter.type().getSimpleName()
                    + (parameter.components().isEmpty() ? "" : signature(parameter.components()))
                    + " "
                    + parameter.name())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static Object[] make(
      String prefix,
      List<Parameter> parameters,
      BiFunction<String, Parameter, Optional<?>> given,
      BiFunction<String, Parameter, Object> leaf) {
    Object[] values = new Object[parameters.size()];
    for (int i = 0; i < values.length; i++) {
      Parameter parameter = parameters.get(i);
      String name = prefix + parameter.name();
      Optional<?> value = given.apply(name, parameter);
      if (value.isPresent()) {
        values[i] = value.get();
      } else if (parameter.constructor().isPresent()) {
        values[i] =
            parameter
                .constructor()
                .get()
                .apply(make(name + ".", parameter.components(), given, leaf));
      } else {
        values[i] = leaf.apply(name, parameter);
      }
    }
    return values;
  }

  private static Optional<?> noneGiven(String name, Parameter parameter) {
    return Optional.empty();
  }

  /** The single values that the arguments are made of, in order, by their dotted names. */
  public static Map<String, Parameter> leaves(SceneBinding<?> scene) {
    Map<String, Parameter> leaves = parts(scene);
    leaves.values().removeIf(parameter -> parameter.constructor().isPresent());
    return leaves;
  }

  /** Like {@link #leaves}, with each record before its components. */
  public static Map<String, Parameter> parts(SceneBinding<?> scene) {
    return parts("", scene.parameters());
  }

  private static Map<String, Parameter> parts(String prefix, List<Parameter> parameters) {
    Map<String, Parameter> parts = new LinkedHashMap<>();
    for (Parameter parameter : parameters) {
      parts.put(prefix + parameter.name(), parameter);
      parts.putAll(parts(prefix + parameter.name() + ".", parameter.components()));
    }
    return parts;
  }
}
