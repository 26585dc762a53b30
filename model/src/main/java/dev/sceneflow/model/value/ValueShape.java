package dev.sceneflow.model.value;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Describes a value: an {@code @Arg}, or a component of one that is a record.
 *
 * @param <T> how the describer knows a type: a running game by its class, the compiler by its name
 * @param typeName the type as source code, with qualified names
 * @param constants an enum's constants or a folder's places, by name, in order
 * @param constructor makes a record from its components. The compiler has none
 * @param accessors takes a record apart. Nor does code that release 1.0 generated have these
 * @param entranceOf the argument that passes the place in which this one names an object
 */
public record ValueShape<T>(
    String name,
    T type,
    String typeName,
    Kind kind,
    Map<String, ?> constants,
    List<ValueShape<T>> components,
    @Nullable Function<Object[], ?> constructor,
    @Nullable Function<Object, @Nullable Object[]> accessors,
    @Nullable String entranceOf) {

  /** A primitive, its box, a string, or a type that only code can make. */
  public static <T> ValueShape<T> of(String name, T type, String typeName) {
    Kind kind = Scalar.named(typeName).isPresent() ? Kind.SCALAR : Kind.OPAQUE;
    return new ValueShape<>(name, type, typeName, kind, Map.of(), List.of(), null, null, null);
  }

  /** This value as one of some constants, of the kind {@code ENUM} or {@code PLACE}. */
  public <C> ValueShape<T> asOneOf(Kind choice, List<C> constants, Function<C, String> nameOf) {
    Map<String, C> byName = new LinkedHashMap<>();
    constants.forEach(constant -> byName.put(nameOf.apply(constant), constant));
    return new ValueShape<>(
        name,
        type,
        typeName,
        choice,
        Collections.unmodifiableMap(byName),
        List.of(),
        null,
        null,
        null);
  }

  /** This string as the id of an object in the place that the argument {@code place} passes. */
  public ValueShape<T> asEntranceOf(String place) {
    return new ValueShape<>(name, type, typeName, kind, Map.of(), List.of(), null, null, place);
  }

  /** This value as a record that can be checked, but not made. */
  public ValueShape<T> asRecord(List<ValueShape<T>> components) {
    return asRecord(components, null, null);
  }

  public ValueShape<T> asRecord(
      List<ValueShape<T>> components,
      @Nullable Function<Object[], ?> constructor,
      @Nullable Function<Object, @Nullable Object[]> accessors) {
    return new ValueShape<>(
        name,
        type,
        typeName,
        Kind.RECORD,
        Map.of(),
        List.copyOf(components),
        constructor,
        accessors,
        null);
  }

  /** Whether one text can make it. */
  public boolean hasText() {
    return kind == Kind.SCALAR || !constants.isEmpty();
  }

  /** Every text that is valid, if there are few enough to choose from, and otherwise none. */
  public List<String> choices() {
    return kind == Kind.SCALAR && scalar() == Scalar.BOOLEAN
        ? List.of("false", "true")
        : List.copyOf(constants.keySet());
  }

  /** The text of a plain value: 1, false, the first constant, a string's own name. */
  public String madeUpText() {
    return kind == Kind.SCALAR ? scalar().madeUp(name) : choices().get(0);
  }

  public Object construct(Object[] values) {
    return requireNonNull(constructor).apply(values);
  }

  Scalar scalar() {
    return Scalar.named(typeName).orElseThrow();
  }

  /** How a value is made. */
  public enum Kind {
    SCALAR,
    ENUM,
    PLACE,
    RECORD,
    /** By code alone. */
    OPAQUE
  }
}
