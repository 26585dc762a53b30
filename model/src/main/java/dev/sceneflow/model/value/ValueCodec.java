package dev.sceneflow.model.value;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns values into JSON or text, and back. A record's components are named with a dot: {@code
 * at.x}.
 */
public final class ValueCodec {
  private ValueCodec() {}

  /**
   * Checks a JSON object that has a member for each of {@code shapes}. Mistakes go to {@code
   * faults}.
   *
   * @param taker what takes the values, for messages
   */
  public static Decoded decode(
      String taker, List<? extends ValueShape<?>> shapes, Value object, Faults faults) {
    ValueDecoder decoder = new ValueDecoder(taker, faults);
    return new Decoded(decoder.members("", shapes, object), decoder.places(), decoder.entrances());
  }

  /** The JSON that decodes to {@code value}. Empty if it or a part of it is null or opaque. */
  public static Optional<Value> encode(ValueShape<?> shape, @Nullable Object value) {
    if (value == null) {
      return Optional.empty();
    }
    return switch (shape.kind()) {
      case SCALAR ->
          Optional.of(Value.scalar(shape.scalar().json, Position.START, value.toString()));
      case ENUM, PLACE ->
          shape.constants().keySet().stream()
              .filter(name -> value.equals(shape.constants().get(name)))
              .findFirst()
              .map(name -> Value.scalar(Value.Kind.TEXT, Position.START, name));
      case RECORD ->
          Optional.ofNullable(shape.accessors())
              .flatMap(accessors -> encode(shape.components(), accessors.apply(value)));
      case OPAQUE -> Optional.empty();
    };
  }

  /** The JSON object that decodes to {@code values}, if each can be encoded. */
  public static Optional<Value> encode(
      List<? extends ValueShape<?>> shapes, @Nullable Object[] values) {
    List<Value.Member> members = new ArrayList<>();
    for (int i = 0; i < shapes.size(); i++) {
      String name = shapes.get(i).name();
      encode(shapes.get(i), values[i])
          .ifPresent(value -> members.add(new Value.Member(name, Position.START, value)));
    }
    return members.size() < shapes.size()
        ? Optional.empty()
        : Optional.of(new Value(Value.Kind.OBJECT, Position.START, "", List.of(), members));
  }

  /**
   * Makes a single value from what someone typed.
   *
   * @throws IllegalArgumentException if the text is no value of this shape
   */
  public static Object parse(String path, ValueShape<?> shape, String text) {
    String argument = "The argument \"" + path + "\" ";
    if (!shape.hasText()) {
      throw new IllegalArgumentException(
          argument
              + "is a "
              + Names.simple(shape.typeName())
              + ", which text cannot make. Pass it in code.");
    }
    boolean isScalar = shape.kind() == ValueShape.Kind.SCALAR;
    Set<String> names = shape.constants().keySet();
    Optional<Object> value =
        isScalar
            ? shape.scalar().parse(text)
            : Spelling.match(text.strip(), names).map(shape.constants()::get);
    return value.orElseThrow(
        () ->
            new IllegalArgumentException(
                argument
                    + "must be "
                    + (isScalar ? shape.scalar().expected : "one of " + String.join(", ", names))
                    + ", but is \""
                    + text
                    + "\"."
                    + Names.didYouMean(text, names)));
  }

  /**
   * What to type for each single value in {@code value}, by dotted name. None if it cannot be
   * encoded.
   */
  public static Map<String, String> texts(ValueShape<?> shape, @Nullable Object value) {
    Map<String, String> texts = new LinkedHashMap<>();
    encode(shape, value).ifPresent(json -> flatten(shape.name(), json, texts));
    return texts;
  }

  private static void flatten(String path, Value json, Map<String, String> texts) {
    if (json.kind() == Value.Kind.OBJECT) {
      json.members().forEach(member -> flatten(path + "." + member.key(), member.value(), texts));
    } else {
      texts.put(path, json.text());
    }
  }

  /**
   * What a JSON object stands for.
   *
   * @param values makes them afresh, which runs the records' constructors. Only for a running game,
   *     and only if there was no fault
   * @param places the places among them by dotted name, in the order of the shapes
   */
  public record Decoded(
      Supplier<Object[]> values, Map<String, PlaceName> places, List<Entrance> entrances) {}

  /** The id of an object that {@code place} should have. */
  public record Entrance(PlaceName place, Value id) {}
}
