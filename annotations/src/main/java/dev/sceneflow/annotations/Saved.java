package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a scene, a group or a layer part of a snapshot, and marks those of its fields that are. A
 * scene's {@link Arg}s are saved with it.
 *
 * <p>Fields are set after the constructor and before {@link OnPrepare}, so a field that a save does
 * not have keeps its initialiser. They may be neither private, final nor static.
 *
 * <p>On an {@code @Arg}, a record, an enum, a sealed type or a part of one, it only says how that
 * is saved.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
public @interface Saved {
  /** The name that it is saved under; its simple name by default. */
  String id() default "";

  /** The names that earlier releases saved it under. */
  String[] was() default {};

  /**
   * On a type: the arguments, fields, components, constants or subtypes that earlier releases
   * saved, and that restoring now leaves out.
   */
  String[] dropped() default {};

  /**
   * How to save types that SceneFlow cannot. They count for this value or, on a type, for the type
   * itself and its own members.
   */
  Class<? extends Codec<?, ?>>[] codec() default {};

  /**
   * Saves a type as another. It needs a constructor without parameters, is never given null and
   * never gives it, and may be called on any thread.
   *
   * @param <T> the game's own type
   * @param <S> a type that can be saved, such as a record
   */
  interface Codec<T, S> {
    /** What to save in place of {@code value}. */
    S encode(T value);

    /** The value that {@code saved} stands for. To refuse the save, throw. */
    T decode(S saved);
  }

  /**
   * Marks a static method that makes an argument, a field or a component for a save which does not
   * have it. With no parameters, it gives a default. Of several that fit a save, the one with the
   * most parameters is called.
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface Migration {
    /** The id of what it makes, in its own class or record. */
    String to();

    /** For each parameter, the name that its value has in the old save. */
    String[] from() default {};
  }

  /** Says, on a scene that has definitions, what became of a place that earlier releases had. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @Repeatable(Place.List.class)
  @interface Place {
    /** The name of the place that is gone. */
    String was();

    /** The place that takes over. With none, it is dropped, as an enum's constant can be. */
    String now() default "";

    /** Holds repeated places. The compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.TYPE)
    @interface List {
      /** The places, in source order. */
      Place[] value();
    }
  }
}
