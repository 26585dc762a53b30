package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest transitions, refusals and failures, as lines to show. */
final class History implements FlowListener {
  private static final int CAPACITY = 10;

  private final Deque<String> lines = new ArrayDeque<>();

  /** Oldest first. */
  List<String> lines() {
    return List.copyOf(lines);
  }

  @Override
  public void onTransition(TransitionInfo transition) {
    add(transition.toString());
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    add(transition + " refused: " + outcome);
  }

  @Override
  public void onFailure(SceneFailure failure) {
    add(failure.scene().getSimpleName() + " threw in " + failure.hook());
  }

  /** A request on each frame of a fade must not push all else out. */
  private void add(String line) {
    if (line.contains(" refused: ") && line.equals(lines.peekLast())) {
      return;
    }
    if (lines.size() == CAPACITY) {
      lines.removeFirst();
    }
    lines.add(line);
  }
}
