package dev.sceneflow.runtime;

import dev.sceneflow.model.TransitionInfo;
import java.time.Duration;

/**
 * Hears what happens to a running flow, on the game thread. A listener that throws is logged, and
 * the game goes on.
 */
public interface FlowListener {
  /**
   * A transition has been applied: its target is loaded and shown, or, for an exit, the game is
   * about to end.
   */
  default void onTransition(TransitionInfo transition) {}

  /**
   * A request was refused. A refusal on another thread is told in the next frame, up to 1,000 a
   * frame.
   */
  default void onRefusal(TransitionInfo transition, Outcome outcome) {}

  /** A scene is about to be constructed. */
  default void onLoading(Class<?> scene) {}

  /** A scene finished loading, {@code time} after {@link #onLoading}. */
  default void onLoad(Class<?> scene, Duration time) {}

  /** A scene became the top one. */
  default void onShow(Class<?> scene) {}

  /** A scene that had loaded was unloaded, and its scope is closed. */
  default void onUnload(Class<?> scene) {}

  /** A scene threw. */
  default void onFailure(SceneFailure failure) {}
}
