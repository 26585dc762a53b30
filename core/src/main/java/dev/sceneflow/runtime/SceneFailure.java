package dev.sceneflow.runtime;

import dev.sceneflow.model.TransitionInfo;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says which scene threw, in which hook and during which transition. The cause is what it threw.
 */
public final class SceneFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Class<?> scene;
  private final String hook;
  private final transient @Nullable TransitionInfo transition;

  /** Makes a failure. Games need this only to test their failure scene. */
  public SceneFailure(
      Class<?> scene, String hook, @Nullable TransitionInfo transition, Throwable cause) {
    super(
        scene.getSimpleName()
            + " threw in "
            + hook
            + (transition == null ? "" : ", during " + transition)
            + ": "
            + describe(cause),
        cause);
    this.scene = scene;
    this.hook = hook;
    this.transition = transition;
  }

  /** The scene, group or layer that threw. */
  public Class<?> scene() {
    return scene;
  }

  /** Where it threw, such as {@code @OnLoad} or {@code its constructor}. */
  public String hook() {
    return hook;
  }

  /** The transition that was under way, if any. */
  public Optional<TransitionInfo> transition() {
    return Optional.ofNullable(transition);
  }

  /** An exception's message is the game's code too. */
  private static String describe(Throwable cause) {
    try {
      return String.valueOf(cause);
    } catch (RuntimeException unreadable) {
      return cause.getClass().getName();
    }
  }
}
