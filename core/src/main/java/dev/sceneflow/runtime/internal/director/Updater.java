package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.internal.input.InputRouter;
import java.util.List;

/** Gives the top scene its input, and it and the scenes that run below it their time. */
record Updater(SceneStack stack, InputRouter input) {
  /** A frame in which no scene runs. Its events only move the devices. */
  void skip() {
    input.dispatch(null);
  }

  void update(SceneVisit<?> top, long nanos, boolean withInput) {
    if (withInput) {
      top.frameHooks().takeInput(input);
    } else {
      skip();
    }
    if (top.type().info().updateBelow() || !stack.groups().isEmpty()) {
      updateBeneathTop(nanos);
    }
    top.frameHooks().update(nanos, input, true);
    top.lookForWayOut(nanos);
  }

  private void updateBeneathTop(long nanos) {
    int lowest = stack.lowestBeneath(SceneInfo::updateBelow);
    // A group's clock runs while that of any member does.
    List<Lifetime<?>> groups = stack.groups();
    for (int i = 0; i < groups.size(); i++) {
      if (stack.hasMember(groups.get(i).type(), lowest)) {
        groups.get(i).advance(nanos);
      }
    }
    List<SceneVisit<?>> visits = stack.visits();
    for (int i = lowest; i < visits.size() - 1; i++) {
      visits.get(i).frameHooks().update(nanos, input, false);
    }
  }
}
