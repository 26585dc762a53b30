package dev.sceneflow.runtime.internal.arguments;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Single values that text can make: primitives, their boxes, strings, enums and definitions. */
public final class Values {
  private static final List<Scalar> SCALARS =
      List.of(
          new Scalar(boolean.class, Boolean.class, "true or false", "false", Values::parseBoolean),
          new Scalar(byte.class, Byte.class, "a whole number from -128 to 127", "1", Byte::valueOf),
          new Scalar(
              short.class, Short.class, "a whole number from -32768 to 32767", "1", Short::valueOf),
          new Scalar(
              int.class, Integer.class, "a whole number that fits an int", "1", Integer::valueOf),
          new Scalar(long.class, Long.class, "a whole number that fits a long", "1", Long::valueOf),
          new Scalar(float.class, Float.class, "a number such as 1.5", "1", Float::valueOf),
          new Scalar(double.class, Double.class, "a number such as 1.5", "1", Double::valueOf),
          new Scalar(char.class, Character.class, "one character", "a", Values::parseCharacter));

  private Values() {}

  public static boolean canMake(Parameter parameter) {
    return parameter.type() == String.class
        || !parameter.constants().isEmpty()
        || scalar(parameter).isPresent();
  }

  public static Object makeUp(Parameter parameter) {
    if (!parameter.constants().isEmpty()) {
      return parameter.constants().get(0);
    }
    return parse(
        parameter.name(),
        parameter,
        scalar(parameter).map(Scalar::madeUp).orElse(parameter.name()));
  }

  /** The text that {@link #parse} would make this value from. */
  public static String text(Object value) {
    if (value instanceof DefinitionKey key) {
      return key.placeName();
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  /** Every text that is valid, if there are few enough to choose from, and otherwise none. */
  public static List<String> choices(Parameter parameter) {
    return parameter.type() == boolean.class || parameter.type() == Boolean.class
        ? List.of("false", "true")
        : parameter.constants().stream().map(Values::text).toList();
  }

  public static Object parse(String name, Parameter parameter, String text) {
    if (parameter.type() == String.class) {
      return text;
    }
    if (!parameter.constants().isEmpty()) {
      return constant(name, parameter, text.strip());
    }
    Scalar scalar =
        scalar(parameter)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "The argument \""
                            + name
                            + "\" is a "
                            + parameter.type().getSimpleName()
                            + ", which text cannot make. Pass it in code."));
    try {
      return scalar.parser().apply(text.length() == 1 ? text : text.strip());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "The argument \""
              + name
              + "\" must be "
              + scalar.expectation()
              + ", but is \""
              + text
              + "\".",
          e);
    }
  }

  private static Enum<?> constant(String name, Parameter parameter, String text) {
    Map<String, Enum<?>> byName = new LinkedHashMap<>();
    for (Enum<?> constant : parameter.constants()) {
      byName.put(text(constant), constant);
    }
    return Spelling.match(text, byName.keySet())
        .<Enum<?>>map(byName::get)
        .or(
            () ->
                parameter.constants().stream()
                    .filter(constant -> constant.name().equals(text))
                    .findFirst())
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The argument \""
                        + name
                        + "\" must be one of "
                        + String.join(", ", byName.keySet())
                        + ", but is \""
                        + text
                        + "\"."
                        + Names.didYouMean(text, byName.keySet())));
  }

  private static Optional<Scalar> scalar(Parameter parameter) {
    return SCALARS.stream()
        .filter(
            scalar -> parameter.type() == scalar.primitive() || parameter.type() == scalar.box())
        .findFirst();
  }

  private static Boolean parseBoolean(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static Character parseCharacter(String text) {
    if (text.length() != 1) {
      throw new IllegalArgumentException(text);
    }
    return text.charAt(0);
  }

  private record Scalar(
      Class<?> primitive,
      Class<?> box,
      String expectation,
      String madeUp,
      Function<String, Object> parser) {}
}
