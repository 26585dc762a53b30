package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a scene pop itself, which shows the scene below again. On a type this adds {@code back()} to
 * the navigator. On a boolean method, that method is polled after each update.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Back {
  /** The type of a value that {@code back(result)} hands to the scene that pushed this one. */
  Class<?> result() default void.class;
}
