package dev.sceneflow.model.internal;

import dev.sceneflow.model.TransitionInfo;
import java.util.ArrayList;
import java.util.List;

/**
 * A way to play to a scene.
 *
 * @param start the initial, entry or failure scene that it starts at
 * @param steps the transitions to take, of which only the first can be global
 * @param stack the scenes that it leaves on the stack, bottom first
 */
public record Run(String start, List<TransitionInfo> steps, List<String> stack) {
  /** The pushes that made the places above the bottom of the stack, lowest first. */
  public List<TransitionInfo> pushes() {
    List<TransitionInfo> pushes = new ArrayList<>();
    for (TransitionInfo step : steps) {
      switch (step.kind()) {
        case PUSH -> pushes.add(step);
        case BACK -> pushes.remove(pushes.size() - 1);
        case RESET -> pushes.clear();
        case REPLACE, EXIT -> {}
      }
    }
    return pushes;
  }
}
