package dev.sceneflow.runtime.spi;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @Arg}, or a component of one that is a record, described so that a value can be made
 * from text.
 */
public final class Parameter {
  private final String name;
  private final Class<?> type;
  private final List<Enum<?>> constants;
  private final List<Parameter> components;
  private final @Nullable Function<Object[], Object> constructor;

  private Parameter(
      String name,
      Class<?> type,
      List<Enum<?>> constants,
      List<Parameter> components,
      @Nullable Function<Object[], Object> constructor) {
    this.name = name;
    this.type = type;
    this.constants = constants;
    this.components = components;
    this.constructor = constructor;
  }

  /** A primitive, its box, a string, or a type that text cannot make. */
  public static Parameter of(String name, Class<?> type) {
    return new Parameter(name, type, List.of(), List.of(), null);
  }

  /** An enum, with its constants. */
  public static <E extends Enum<E>> Parameter ofEnum(String name, Class<E> type, E[] constants) {
    return new Parameter(name, type, List.<Enum<?>>of(constants), List.of(), null);
  }

  /** A record, with a call of its canonical constructor. */
  public static Parameter ofRecord(
      String name, Class<?> type, Function<Object[], Object> constructor, Parameter... components) {
    return new Parameter(name, type, List.of(), List.of(components), constructor);
  }

  /** Its name in the source. */
  public String name() {
    return name;
  }

  /** Its erased type. */
  public Class<?> type() {
    return type;
  }

  /** An enum's constants, and otherwise none. */
  public List<Enum<?>> constants() {
    return constants;
  }

  /** A record's components, and otherwise none. */
  public List<Parameter> components() {
    return components;
  }

  /** What makes a record from its components' values. */
  public Optional<Function<Object[], Object>> constructor() {
    return Optional.ofNullable(constructor);
  }
}
