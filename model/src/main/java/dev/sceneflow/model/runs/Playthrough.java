package dev.sceneflow.model.runs;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.runs.Move.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * Steps as they are played: with each timed push that comes between two, and the way back from it.
 */
public final class Playthrough {
  /** Timed pushes within timed pushes can double the length at each level. */
  private static final int MOST_STEPS = 100_000;

  private final List<Step> steps = new ArrayList<>();

  public Playthrough take(List<Step> more) {
    for (Step step : more) {
      comeBackFrom(step.waitsFor());
      steps.add(step);
    }
    return this;
  }

  /** Takes each push, and goes back from it. */
  public Playthrough comeBackFrom(List<Step> pushes) {
    for (int i = 0; i < pushes.size() && steps.size() < MOST_STEPS; i++) {
      steps.add(pushes.get(i));
      for (Spot at = pushes.get(i).to(); at != null; at = requireNonNull(at.pop).to()) {
        if (at.pop instanceof Step step) {
          take(List.of(step));
        }
      }
    }
    return this;
  }

  public List<Step> steps() {
    return steps;
  }

  public List<TransitionInfo> transitions() {
    return steps.stream().map(Step::transition).collect(toImmutableList());
  }
}
