package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class as one screen of a game. Each visit gets a new instance, made by the class's only
 * constructor.
 *
 * <p>The constructor may ask for {@link Arg} parameters, the scene's generated navigator, the
 * {@code GlobalNavigator}, its {@linkplain SceneGroup groups}, {@linkplain SceneLayer layers}, a
 * {@code SceneScope} and a {@code SceneState}. Any other parameter is a service, which {@code
 * SceneRegistry.Services} supplies.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Scene {
  /** Whether the game starts here. Exactly one scene of a game says so. */
  boolean initial() default false;

  /** Whether this is another way to start the game, such as a dedicated server's first scene. */
  boolean entry() default false;

  /**
   * Whether this scene is shown when another one throws. At most one scene says so. Its constructor
   * may ask for the {@code SceneFailure}.
   */
  boolean failure() default false;

  /** The scene's name in diagrams; the class's simple name by default. */
  String title() default "";

  /** Whether the scene below stays drawn while this one covers it. */
  boolean overlay() default false;

  /**
   * Whether the scene below keeps being updated while this one covers it. It still gets no input.
   */
  boolean updateBelow() default false;

  /**
   * Whether the scene is hidden instead of unloaded when left, to be reused by a visit with equal
   * arguments.
   */
  boolean retain() default false;

  /** The {@link SceneGroup} that this scene is a member of. */
  Class<?> group() default void.class;

  /** A resource folder with one JSON definition for each place that this scene runs. */
  String definitions() default "";

  /** The checks whose findings are accepted on this scene. */
  Check[] allow() default {};
}
