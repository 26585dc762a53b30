package dev.sceneflow.sample.settings;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.HalfAxis;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.input.PadButton;

/** What the player can do in a place. */
public enum Move implements Action {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  SWING,
  PAUSE;

  static Controls defaultControls() {
    return new Controls()
        .bind(UP, Key.UP, Key.W, PadButton.DPAD_UP)
        .bind(UP, HalfAxis.negative(PadAxis.LEFT_Y))
        .bind(DOWN, Key.DOWN, Key.S, PadButton.DPAD_DOWN)
        .bind(DOWN, HalfAxis.positive(PadAxis.LEFT_Y))
        .bind(LEFT, Key.LEFT, Key.A, PadButton.DPAD_LEFT)
        .bind(LEFT, HalfAxis.negative(PadAxis.LEFT_X))
        .bind(RIGHT, Key.RIGHT, Key.D, PadButton.DPAD_RIGHT)
        .bind(RIGHT, HalfAxis.positive(PadAxis.LEFT_X))
        .bind(SWING, Key.SPACE, PadButton.A)
        .bind(PAUSE, Key.ESCAPE, PadButton.START);
  }
}
