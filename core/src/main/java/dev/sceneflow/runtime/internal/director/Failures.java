package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import org.jspecify.annotations.Nullable;

/** Reports each failure once, and keeps the first until the stage can deal with it. */
final class Failures {
  private final FlowEvents events;
  private @Nullable TransitionInfo during;
  private @Nullable SceneFailure first;
  private @Nullable SceneFailure shown;

  Failures(FlowEvents events) {
    this.events = events;
  }

  /** Names the transition that failures are blamed on from now on. */
  void during(@Nullable TransitionInfo transition) {
    during = transition;
  }

  SceneFailure record(Class<?> scene, String hook, Throwable cause) {
    SceneFailure failure = new SceneFailure(scene, hook, during, cause);
    if (first == null) {
      first = failure;
    } else {
      first.addSuppressed(failure);
    }
    events.failed(failure);
    return failure;
  }

  boolean any() {
    return first != null;
  }

  void throwIfAny() {
    if (first != null) {
      throw first;
    }
  }

  /** Whether the scene threw, or one of its groups did while it was on the stack. */
  boolean blames(SceneType scene) {
    Class<?> culprit = requireNonNull(first).scene();
    return culprit == scene.binding.type()
        || (scene.visitsOnStack > 0
            && scene.groups.stream().anyMatch(group -> group.type() == culprit));
  }

  /** Takes the failure, and keeps it for the failure scene's constructor. */
  SceneFailure takeToShow() {
    shown = requireNonNull(take());
    return shown;
  }

  /**
   * The failure scene can also be reached with nothing having failed: by a transition, or by
   * starting at it.
   */
  SceneFailure shownOrStandIn(Class<?> scene) {
    SceneFailure failure = shown;
    shown = null;
    return failure != null
        ? failure
        : new SceneFailure(
            scene,
            "no hook",
            null,
            new IllegalStateException("Nothing failed: the failure scene was visited directly."));
  }

  /** The first failure, with the later ones as suppressed. */
  @Nullable SceneFailure take() {
    SceneFailure taken = first;
    first = null;
    return taken;
  }
}
