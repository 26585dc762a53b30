package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.internal.input.InputRouter;
import java.util.List;

/**
 * Gives the layers and the top scene their input, and them and the scenes that run below their
 * time.
 */
record Updater(SceneStack stack, InputRouter input) {
  /** Lets the waiting events move the devices, and nothing hear them. */
  void dropEvents() {
    List<LiveLayer> layers = stack.layers().all();
    for (int i = layers.size() - 1; i >= 0; i--) {
      layers.get(i).skip();
    }
    input.dispatch(null);
  }

  /** A frame in which no scene runs. */
  void updateGameWideLayers(long nanos) {
    updateLayers(nanos, stack.visits().size(), false);
    input.dispatch(null);
    input.setPointerCaptured(false);
  }

  void update(SceneVisit<?> top, long nanos, boolean withInput) {
    if (!stack.layers().all().isEmpty()) {
      updateLayers(nanos, stack.lowestBeneath(SceneInfo::updateBelow), withInput);
    }
    if (withInput) {
      top.frameHooks().takeInput(input);
    } else {
      input.dispatch(null);
    }
    if (top.type().info().updateBelow() || !stack.groups().isEmpty()) {
      updateBeneathTop(nanos);
    }
    top.frameHooks().update(nanos, input, true);
    input.setPointerCaptured(top.frameHooks().capturesPointer());
    top.lookForWayOut(nanos);
  }

  /** {@code lowest} is the index of the lowest scene that runs in this frame. */
  private void updateLayers(long nanos, int lowest, boolean withInput) {
    List<LiveLayer> layers = stack.layers().all();
    for (int i = layers.size() - 1; i >= 0; i--) {
      LiveLayer layer = layers.get(i);
      Class<?> group = layer.group();
      if (group == null ? layer.isMuted() : !stack.hasMember(group, lowest)) {
        layer.skip();
      } else {
        // What an overlay covers gets no input.
        layer.update(
            nanos,
            group == null
                || (withInput && stack.lowestDrawnMember(group) == stack.visits().size() - 1));
      }
    }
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
