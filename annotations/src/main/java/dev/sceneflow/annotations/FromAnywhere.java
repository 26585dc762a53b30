package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a scene reachable at any moment, through a method of the generated {@code GlobalNavigator}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface FromAnywhere {
  /** {@link TransitionKind#RESET} or {@link TransitionKind#PUSH}. */
  TransitionKind kind() default TransitionKind.RESET;
}
