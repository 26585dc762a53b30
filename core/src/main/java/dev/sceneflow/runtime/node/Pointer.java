package dev.sceneflow.runtime.node;

import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns where the pointer is, frame by frame, into one tree's hovers and clicks. */
final class Pointer {
  // Both are innermost first. They are reused, so that a frame allocates nothing.
  private final List<Reactions> under = new ArrayList<>();
  private final List<Reactions> hovered = new ArrayList<>();
  private @Nullable Reactions pressed;

  void react(@Nullable Node topmost, Input input) {
    Reactions clickable = null;
    under.clear();
    for (Node node = topmost; node != null; node = node.parent()) {
      under.add(node.reactions);
      if (clickable == null && node.reactions.click != null) {
        clickable = node.reactions;
      }
    }
    updateHover();

    // One frame can hold the end of one click and all of the next.
    if (pressed != null && input.released(MouseButton.LEFT)) {
      release(clickable);
    }
    if (clickable != null && input.pressed(MouseButton.LEFT)) {
      press(clickable);
      if (!input.down(MouseButton.LEFT)) {
        release(clickable);
      }
    }
  }

  void forget() {
    press(null);
    under.clear();
    updateHover();
  }

  private void updateHover() {
    int kept = 0;
    while (kept < hovered.size()) {
      if (under.contains(hovered.get(kept))) {
        kept++;
      } else {
        hovered.remove(kept).hover(false);
      }
    }
    for (int i = under.size() - 1; i >= 0; i--) {
      Reactions entered = under.get(i);
      if (!hovered.contains(entered)) {
        hovered.add(0, entered);
        entered.hover(true);
      }
    }
  }

  private void press(@Nullable Reactions target) {
    if (pressed != null) {
      pressed.pressed = false;
    }
    pressed = target;
    if (target != null) {
      target.pressed = true;
    }
  }

  private void release(@Nullable Reactions target) {
    Runnable handler = target != null && target == pressed ? target.click : null;
    press(null);
    if (handler != null) {
      handler.run();
    }
  }
}
