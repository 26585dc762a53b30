package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a place of each Tiled map in the scene's {@linkplain Scene#definitions definitions folder}.
 * Its objects start as entities, and its doors are checked by the compiler.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TiledMaps {
  /** The names of the tile layers, object layers and groups that block. */
  String[] solid() default {};

  /** Which objects are triggers. With none, each that has a {@code transition} property is one. */
  Door[] doors() default {};

  /**
   * The resource that has the default properties of classes: a {@code .tiled-project}, or a file of
   * object types. By default it is the nearest, in the maps' folder or one above it.
   */
  String project() default "";

  /** Makes a trigger of each object of one class. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({})
  @interface Door {
    /** The objects' class, which older versions of Tiled call the type, in any letter case. */
    String type();

    /**
     * The name of the transition that they fire. By default each names its own in the property
     * {@code transition}, and one that names none only tells the listeners.
     */
    String transition() default "";

    /**
     * Which property fills which {@link Arg} of the target, each as {@code argument=property}. Any
     * other is filled by the property of its own name. A record's component is named with a dot:
     * {@code at.x=dest_x}.
     */
    String[] args() default {};
  }
}
