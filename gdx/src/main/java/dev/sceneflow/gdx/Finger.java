package dev.sceneflow.gdx;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.input.InputEvent;

/**
 * A further finger on a touch screen, for {@code @OnInput} to hear or a test to post. The first
 * finger is the pointer and its left button.
 *
 * @param index libGDX's number for it, from 1
 * @param phase what it did
 * @param x from the left: in window units when posted, and in the scene's own when heard
 * @param y from the top, likewise
 */
public record Finger(int index, Phase phase, float x, float y) implements InputEvent {
  /** Refuses the first finger, and a null phase. */
  public Finger {
    requireNonNull(phase, "phase");
    if (index < 1) {
      throw new IllegalArgumentException(
          "Further fingers count from 1, but this is "
              + index
              + ". The first is the pointer and MouseButton.LEFT.");
    }
  }

  /** Whether it is still on the screen. */
  public boolean isDown() {
    return phase == Phase.DOWN || phase == Phase.MOVED;
  }

  /** What a finger does. */
  public enum Phase {
    /** It touched the screen. */
    DOWN,
    /** It moved on the screen. */
    MOVED,
    /** It left the screen. */
    UP,
    /** The system took the touch for a gesture of its own. */
    CANCELLED
  }
}
