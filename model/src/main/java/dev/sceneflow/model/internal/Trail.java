package dev.sceneflow.model.internal;

import dev.sceneflow.model.TransitionInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run that never goes back. Trails share their beginnings, so each costs one step's memory. */
public final class Trail {
  private final String start;
  private final String scene;
  private final @Nullable Trail previous;
  private final @Nullable TransitionInfo step;
  private final int length;
  private final boolean atBottom;

  private Trail(
      String start,
      String scene,
      @Nullable Trail previous,
      @Nullable TransitionInfo step,
      boolean atBottom) {
    this.start = start;
    this.scene = scene;
    this.previous = previous;
    this.step = step;
    this.length = previous == null ? 0 : previous.length + 1;
    this.atBottom = atBottom;
  }

  /** The trail that has only just started, with {@code scene} alone on the stack. */
  public static Trail at(String scene) {
    return new Trail(scene, scene, null, null, true);
  }

  /** This trail and one more transition, which must have a target. */
  public Trail then(TransitionInfo next) {
    boolean bottom =
        next.kind() == TransitionInfo.Kind.RESET
            || (atBottom && next.kind() == TransitionInfo.Kind.REPLACE);
    return new Trail(start, next.to().orElseThrow(), this, next, bottom);
  }

  /** The scene that it starts at. */
  public String start() {
    return start;
  }

  /** The scene that it leaves on top. */
  public String scene() {
    return scene;
  }

  /** Whether nothing is beneath {@link #scene}. */
  public boolean atBottom() {
    return atBottom;
  }

  /** How many transitions it takes. */
  public int length() {
    return length;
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
