package dev.sceneflow.runtime;

import java.util.Optional;

/** The state of the scene that is being prepared, for a loading screen to show. */
public interface Loading {
  /** Whether a scene is being prepared. */
  boolean isActive();

  /** From 0 to 1. It never falls during one load, ends at 1, and is 0 when no load is active. */
  float progress();

  /** Why the latest preload failed, if it did. It is forgotten when the next change starts. */
  Optional<SceneFailure> failure();

  /**
   * Gives up the preload that is under way, if one is. The old scene stays, and may ask to leave
   * again at once. Safe on any thread.
   */
  default void cancel() {}
}
