package dev.sceneflow.model.internal;

import dev.sceneflow.model.TransitionInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A run that never goes back. Trails share their beginnings, so each costs one step's memory.
 *
 * @param scene the scene that it leaves on top
 * @param atBottom whether nothing is beneath that scene
 */
public record Trail(
    String start,
    String scene,
    @Nullable Trail previous,
    @Nullable TransitionInfo step,
    int length,
    boolean atBottom) {

  /** The trail that has only just started, with {@code scene} alone on the stack. */
  public static Trail at(String scene) {
    return new Trail(scene, scene, null, null, 0, true);
  }

  /** This trail and one more transition, which must have a target. */
  public Trail then(TransitionInfo next) {
    boolean bottom =
        next.kind() == TransitionInfo.Kind.RESET
            || (atBottom && next.kind() == TransitionInfo.Kind.REPLACE);
    return new Trail(start, next.to().orElseThrow(), this, next, length + 1, bottom);
  }

  /** Its transitions, in a new list. */
  public List<TransitionInfo> steps() {
    return lastSteps(length);
  }

  /** Its last transitions, at most {@code count} of them, in a new list. */
  public List<TransitionInfo> lastSteps(int count) {
    List<TransitionInfo> steps = new ArrayList<>();
    for (Trail at = this; at.previous != null && steps.size() < count; at = at.previous) {
      steps.add(Objects.requireNonNull(at.step));
    }
    Collections.reverse(steps);
    return steps;
  }
}
