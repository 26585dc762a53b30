package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.HalfAxis;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.input.PadButton;

/** What the player can do in a menu. These cannot be rebound, so no setting locks anyone out. */
public enum MenuAction implements Action {
  PREVIOUS,
  NEXT,
  CHOOSE,
  CANCEL;

  /** Binds them to the keyboard and the pad. */
  public static Controls controls() {
    return new Controls()
        .bind(PREVIOUS, Key.UP, Key.W, PadButton.DPAD_UP)
        .bind(PREVIOUS, HalfAxis.negative(PadAxis.LEFT_Y))
        .bind(NEXT, Key.DOWN, Key.S, PadButton.DPAD_DOWN)
        .bind(NEXT, HalfAxis.positive(PadAxis.LEFT_Y))
        .bind(CHOOSE, Key.ENTER, Key.NUMPAD_ENTER, Key.SPACE, PadButton.A)
        .bind(CANCEL, Key.ESCAPE, PadButton.B, PadButton.START);
  }
}
