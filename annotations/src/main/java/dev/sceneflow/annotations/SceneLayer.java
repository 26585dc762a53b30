package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that runs beside the scenes: a HUD, toasts, the music.
 *
 * <p>It has a scene's hooks but {@link OnPrepare}, {@link OnShow} and {@link OnHide}, and no ways
 * out. Its constructor may ask for a {@code SceneScope}, its groups, earlier layers, the {@code
 * GlobalNavigator} and services. Scenes may ask for it.
 *
 * <p>With no {@link #group} it loads first and unloads last, runs in every frame, is drawn over
 * everything, and hears input first.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SceneLayer {
  /**
   * The {@link SceneGroup} that it lives with. It is then updated when a member is, and drawn just
   * after the lowest member that is drawn, so overlays and effects cover it.
   */
  Class<?> group() default void.class;

  /**
   * A layer of a higher order loads later, is drawn on top, and hears input sooner. Equal ones go
   * by name.
   */
  int order() default 0;
}
