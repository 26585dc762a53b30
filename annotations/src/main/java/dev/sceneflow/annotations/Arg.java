package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter of a scene's constructor that the caller passes on each visit. Navigator
 * methods that lead to the scene take these, in order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT})
public @interface Arg {
  /**
   * Whether this {@code String} is the id of an object in the place that the same call passes. The
   * compiler checks each trigger's value, and tools that make up arguments take a real one.
   */
  boolean entrance() default false;
}
