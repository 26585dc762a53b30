package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a way from one scene to another.
 *
 * <p>On a scene, on a supertype of it or on its {@link SceneGroup}, this adds a method to the
 * scene's navigator. On a boolean method it adds none: that method is polled after each update, and
 * the transition fires when it returns true.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(Transition.List.class)
public @interface Transition {
  /** The target, a {@link Scene}. */
  Class<?> to();

  /** What happens to the stack of scenes. */
  TransitionKind kind() default TransitionKind.REPLACE;

  /**
   * The transition's name and that of its navigator method: {@code to<Target>} by default, or the
   * name of the polled method.
   */
  String name() default "";

  /**
   * The name of a boolean method without parameters. While it returns false, the transition is
   * refused.
   */
  String guard() default "";

  /**
   * Fires the transition by itself after the scene has been on top for this much game time; 0 is at
   * once. By default it never does.
   */
  long afterMillis() default -1;

  /** How the change looks. */
  Effect effect() default Effect.DEFAULT;

  /** How long the whole effect lasts, not counting the load in its middle. */
  int effectMillis() default Effect.DEFAULT_MILLIS;

  /** How the effect speeds up and slows down. */
  Easing easing() default Easing.EASE_IN_OUT;

  /** A resource with GLSL in the GL Transitions convention, played in place of {@link #effect}. */
  String shader() default "";

  /**
   * Whether the old scene runs on while the target prepares, at the price of both being in memory.
   */
  boolean preload() default false;

  /**
   * A {@link Scene} with no {@link Arg} and no ways out, which is shown while the target prepares.
   * It is no part of the flow: checks, stack and results are those of the direct transition.
   */
  Class<?> via() default void.class;

  /**
   * A {@link SceneGroup} of the target that is ended and made afresh on the way, as for "try
   * again".
   */
  Class<?> renew() default void.class;

  /**
   * For a push whose target has a result: the name of a method that takes an {@code Optional} of
   * it, and is called just before the scene is shown again. Unlike a lambda, it outlasts a
   * {@linkplain Saved save}.
   */
  String onResult() default "";

  /** Holds repeated transitions. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface List {
    /** The transitions, in source order. */
    Transition[] value();
  }
}
