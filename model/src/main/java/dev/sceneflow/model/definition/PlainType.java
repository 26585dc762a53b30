package dev.sceneflow.model.definition;

import dev.sceneflow.model.definition.Value.Kind;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A Java type that one JSON scalar makes.
 *
 * @param expected what a file must give, for messages
 */
record PlainType(String expected, Predicate<Value> accepts, Function<Value, String> toText) {
  static Optional<PlainType> named(String type) {
    return Optional.ofNullable(
        switch (type) {
          case "java.lang.String" ->
              asWritten("a text, in quotes", value -> value.kind() == Kind.TEXT);
          case "char", "java.lang.Character" ->
              asWritten(
                  "one character, in quotes",
                  value -> value.kind() == Kind.TEXT && value.text().length() == 1);
          case "boolean", "java.lang.Boolean" ->
              asWritten("true or false", value -> value.kind() == Kind.BOOLEAN);
          case "float", "java.lang.Float" -> decimal("float", Float.MAX_VALUE);
          case "double", "java.lang.Double" -> decimal("double", Double.MAX_VALUE);
          case "byte", "java.lang.Byte" -> whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
          case "short", "java.lang.Short" -> whole(Short.MIN_VALUE, Short.MAX_VALUE);
          case "int", "java.lang.Integer" -> whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
          case "long", "java.lang.Long" -> whole(Long.MIN_VALUE, Long.MAX_VALUE);
          default -> null;
        });
  }

  /** The value as text that the type's {@code parse} method takes, if it is of this type. */
  Optional<String> spell(Value value) {
    return Optional.of(value).filter(accepts).map(toText);
  }

  private static PlainType asWritten(String expected, Predicate<Value> accepts) {
    return new PlainType(expected, accepts, Value::text);
  }

  private static PlainType decimal(String name, double max) {
    return asWritten(
        "a number that a " + name + " can hold",
        value -> value.kind() == Kind.NUMBER && Math.abs(Double.parseDouble(value.text())) <= max);
  }

  private static PlainType whole(long min, long max) {
    return new PlainType(
        "a whole number from " + min + " to " + max,
        value -> value.asWholeNumber().filter(number -> number >= min && number <= max).isPresent(),
        value -> value.asWholeNumber().orElseThrow().toString());
  }
}
