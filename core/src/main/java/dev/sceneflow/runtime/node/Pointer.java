package dev.sceneflow.runtime.node;

import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.internal.input.PointerTrail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the pointer does into one tree's hovers and clicks. */
final class Pointer {
  private final Node root;

  // Both are innermost first. They are reused, so that a frame allocates nothing.
  private final List<Reactions> under = new ArrayList<>();
  private final List<Reactions> hovered = new ArrayList<>();
  private @Nullable Reactions pressed;
  private PointerTrail.@Nullable Mark lastMark;

  Pointer(Node root) {
    this.root = root;
  }

  void react(Input input) {
    if (input instanceof PointerTrail trail) {
      follow(trail.marks(), input);
      moveTo(input.hasPointer() ? input.pointerX() : Float.NaN, input.pointerY());
    } else {
      reactToSummary(input);
    }
  }

  void forget() {
    press(null);
    moveTo(Float.NaN, Float.NaN);
  }

  /** Takes up the trail where it left off, since it is called after each event of a frame. */
  private void follow(List<PointerTrail.Mark> marks, Input input) {
    for (int i = marks.lastIndexOf(lastMark) + 1; i < marks.size(); i++) {
      PointerTrail.Mark mark = marks.get(i);
      lastMark = mark;
      Reactions clickable = moveTo(mark.x, mark.y);
      if (mark.kind == PointerTrail.Kind.PRESS) {
        press(clickable);
        if (clickable != null) {
          // A layer's button is no window onto the scene beneath.
          input.consume();
        }
      } else if (mark.kind == PointerTrail.Kind.RELEASE) {
        release(clickable);
      }
    }
  }

  /** An input that the game made itself tells only how the frame ended. */
  private void reactToSummary(Input input) {
    Reactions clickable = moveTo(input.pointerX(), input.pointerY());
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

  /** Hovers what is at a point, or nothing at NaN, and returns what a click there would reach. */
  private @Nullable Reactions moveTo(float x, float y) {
    Reactions clickable = null;
    under.clear();
    for (Node node = Float.isNaN(x) ? null : root.hit(x, y); node != null; node = node.parent()) {
      under.add(node.reactions);
      if (clickable == null && node.reactions.click != null) {
        clickable = node.reactions;
      }
    }
    updateHover();
    return clickable;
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
