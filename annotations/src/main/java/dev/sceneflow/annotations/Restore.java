package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds {@code restore(Snapshot)} to a scene's navigator, which replaces the whole stack with a
 * saved one. The checks count it as no way out, since there may be no save.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Restore {
  /**
   * The ids of scenes, groups and layers that any restore in this game leaves out where it cannot
   * restore them: because they are gone, or because the flow no longer allows the scene there. The
   * scenes above one that is left out go with it.
   */
  String[] dropped() default {};
}
