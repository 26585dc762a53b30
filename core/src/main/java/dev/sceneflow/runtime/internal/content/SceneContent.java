package dev.sceneflow.runtime.internal.content;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.world.SceneState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a visit is set in. It opens before the scene's constructor, and closes after its scope. */
public interface SceneContent {
  /** That of a visit which is set in nothing. */
  SceneContent NONE =
      () -> {
        throw new NullPointerException(
            "The scene was given null for its place. Pass one of its definitions.");
      };

  /** What the scene's constructor may ask for. */
  SceneState state();

  /** Called after each {@code @OnShow}. Runs none of the game's code. */
  default void shown() {}

  /**
   * Called after each update while the scene is on top. May run the game's code, and ask to leave.
   */
  default void step(Requester scene) {}

  /** Whether it may ever ask to leave. */
  default boolean hasWayOut() {
    return false;
  }

  default void close() {}

  /** Opens each visit's content, on the game thread. */
  interface Opener {
    SceneContent open(SceneBinding<?> scene, List<@Nullable Object> arguments);

    /** Throws if a save's arguments name what the content lacks. Any thread may call it. */
    default void check(SceneBinding<?> scene, List<@Nullable Object> arguments) {}
  }

  /** Takes the requests that content makes for its scene. */
  interface Requester {
    Outcome request(String transition, @Nullable Object... arguments);

    /** Whether a request would be accepted now. Listeners hear nothing of the question. */
    boolean wouldAccept(String transition);
  }
}
