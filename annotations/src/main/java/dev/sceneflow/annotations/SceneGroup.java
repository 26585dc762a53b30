package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that lives while any of its member scenes is on the stack: one run, one match.
 *
 * <p>It may have {@link OnLoad}, {@link OnUnload}, {@link OnFocus}, {@link OnSuspend} and {@link
 * OnResume} hooks, and its constructor may ask for a {@code SceneScope}, enclosing groups, the
 * layers outside it, the {@code GlobalNavigator} and services. Members may ask for it. Its
 * transitions belong to every member.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SceneGroup {
  /** The group that encloses this one. */
  Class<?> parent() default void.class;
}
