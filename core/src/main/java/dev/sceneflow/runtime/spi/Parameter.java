package dev.sceneflow.runtime.spi;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.ShapeHolder;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An {@code @Arg}, or a component of one that is a record, as generated code describes it. */
@SuppressWarnings("exports")
public final class Parameter extends ShapeHolder {
  private final ValueShape<Class<?>> shape;

  private Parameter(ValueShape<Class<?>> shape) {
    super(shape);
    this.shape = shape;
  }

  /** A primitive, its box, a string, or a type that text cannot make. */
  public static Parameter of(String name, Class<?> type) {
    return new Parameter(plain(name, type));
  }

  /** A string that names an object in the place which the argument {@code place} passes. */
  public static Parameter ofEntrance(String name, String place) {
    return new Parameter(plain(name, String.class).asEntranceOf(place));
  }

  /** An enum, with its constants. */
  public static <E extends Enum<E>> Parameter ofEnum(String name, Class<E> type, E[] constants) {
    boolean places = DefinitionKey.class.isAssignableFrom(type);
    return new Parameter(
        plain(name, type)
            .asOneOf(
                places ? ValueShape.Kind.PLACE : ValueShape.Kind.ENUM,
                List.of(constants),
                constant -> places ? ((DefinitionKey) constant).placeName() : constant.name()));
  }

  /** A record that can be made, but not taken apart. */
  public static Parameter ofRecord(
      String name, Class<?> type, Function<Object[], Object> constructor, Parameter... components) {
    return new Parameter(plain(name, type).asRecord(shapesOf(components), constructor, null));
  }

  /** A record, with calls of its canonical constructor and of its accessors. */
  public static <R> Parameter ofRecord(
      String name,
      Class<R> type,
      Function<Object[], R> constructor,
      Function<R, @Nullable Object[]> accessors,
      Parameter... components) {
    return new Parameter(
        plain(name, type)
            .asRecord(
                shapesOf(components), constructor, whole -> accessors.apply(type.cast(whole))));
  }

  /** Its name in the source. */
  public String name() {
    return shape.name();
  }

  /** Its erased type. */
  public Class<?> type() {
    return shape.type();
  }

  /**
   * An enum's constants, and otherwise none.
   *
   * @deprecated An internal of the runtime. Ask {@link #type}.
   */
  @Deprecated
  public List<Enum<?>> constants() {
    return shape.constants().values().stream()
        .<Enum<?>>map(each -> (Enum<?>) each)
        .collect(toImmutableList());
  }

  /**
   * A record's components, and otherwise none.
   *
   * @deprecated An internal of the runtime. Ask {@link #type}.
   */
  @Deprecated
  public List<Parameter> components() {
    return shape.components().stream().map(Parameter::new).collect(toImmutableList());
  }

  /**
   * What makes a record from its components' values.
   *
   * @deprecated An internal of the runtime. Call the record's constructor.
   */
  @Deprecated
  public Optional<Function<Object[], Object>> constructor() {
    return shape.constructor() == null ? Optional.empty() : Optional.of(shape::construct);
  }

  private static ValueShape<Class<?>> plain(String name, Class<?> type) {
    return ValueShape.of(name, type, Objects.toString(type.getCanonicalName(), type.getName()));
  }

  private static List<ValueShape<Class<?>>> shapesOf(Parameter[] parameters) {
    return Stream.of(parameters).map(each -> each.shape).collect(toImmutableList());
  }
}
