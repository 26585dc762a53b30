package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.internal.input.InputRouter;
import java.time.Duration;
import java.util.List;

/** Gives the top scene its input, and it and the scenes that run below it their time. */
final class Updater {
  private final SceneStack stack;
  private final InputRouter input;
  private final Loading loading;
  private final long stepNanos;
  private final float stepSeconds;

  Updater(SceneStack stack, InputRouter input, Loading loading, Duration fixedStep) {
    this.stack = stack;
    this.input = input;
    this.loading = loading;
    this.stepNanos = fixedStep.toNanos();
    this.stepSeconds = seconds(stepNanos);
  }

  void update(SceneVisit<?> top, long nanos, boolean withInput) {
    input.dispatch(withInput ? top : null);
    if (withInput) {
      top.reactToPointer(input.frame());
    }

    if (top.sceneType.info.updateBelow() || !top.groups().isEmpty()) {
      updateOthers(nanos);
    }
    update(top, nanos, input.frame(), input.fixedStep());
    top.stepPlace();
    top.departures.poll(nanos);
  }

  /** The groups, and then the scenes that run below the top one. */
  private void updateOthers(long nanos) {
    List<SceneVisit<?>> visits = stack.visits();
    int lowest = visits.size() - 1;
    while (lowest > 0 && visits.get(lowest).sceneType.info.updateBelow()) {
      lowest--;
    }
    runGroupJobs(lowest, nanos);
    for (int i = lowest; i < visits.size() - 1; i++) {
      update(visits.get(i), nanos, input.silence(), input.silence());
    }
  }

  private void update(SceneVisit<?> visit, long nanos, Input frameInput, Input stepInput) {
    visit.runJobs(nanos);
    // The stage caps a frame's time, and so the steps that one frame catches up on.
    for (visit.unsteppedNanos += nanos;
        visit.unsteppedNanos >= stepNanos;
        visit.unsteppedNanos -= stepNanos) {
      visit.fixedUpdate(stepSeconds, stepInput);
      if (visit == stack.top()) {
        input.endFixedStep();
      }
    }
    visit.update(seconds(nanos), frameInput, loading);
  }

  /** A group's clock runs while that of any member does. */
  private void runGroupJobs(int lowest, long nanos) {
    List<GroupVisit<?>> groups = stack.groups();
    for (int g = 0; g < groups.size(); g++) {
      for (int i = lowest; i < stack.visits().size(); i++) {
        if (stack.visits().get(i).groups().contains(groups.get(g))) {
          groups.get(g).runJobs(nanos);
          break;
        }
      }
    }
  }

  private static float seconds(long nanos) {
    return nanos * 1e-9f;
  }
}
