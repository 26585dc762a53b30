package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;

import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.input.PadButton;
import java.util.Arrays;
import java.util.function.Consumer;

/** Merges all attached pads into one, and turns its changes into events. */
final class Gamepads {
  private static final PadButton[] BUTTONS = PadButton.values();
  private static final PadAxis[] AXES = PadAxis.values();

  private final Pads pads;
  private final boolean[] down = new boolean[BUTTONS.length];
  private final boolean[] wasDown = new boolean[BUTTONS.length];
  private final float[] values = new float[AXES.length];
  private final float[] oldValues = new float[AXES.length];

  /** For each slot, a bit for each trigger that has read anything but 0. */
  private final int[] realTriggers = new int[GLFW_JOYSTICK_LAST + 1];

  Gamepads(Pads pads) {
    this.pads = pads;
  }

  /** Posts what changed. A pad that was unplugged, or whose window has no focus, is at rest. */
  void poll(boolean focused, Consumer<InputEvent> post) {
    Arrays.fill(down, false);
    Arrays.fill(values, 0);
    for (int slot = 0; slot <= GLFW_JOYSTICK_LAST; slot++) {
      if (focused && pads.read(slot)) {
        merge(slot);
      } else {
        realTriggers[slot] = 0;
      }
    }
    for (int i = 0; i < BUTTONS.length; i++) {
      if (down[i] != wasDown[i]) {
        wasDown[i] = down[i];
        post.accept(
            down[i] ? new InputEvent.Pressed(BUTTONS[i]) : new InputEvent.Released(BUTTONS[i]));
      }
    }
    for (int i = 0; i < AXES.length; i++) {
      if (values[i] != oldValues[i]) {
        oldValues[i] = values[i];
        post.accept(new InputEvent.AxisMoved(AXES[i], values[i]));
      }
    }
  }

  private void merge(int slot) {
    for (int i = 0; i < BUTTONS.length; i++) {
      down[i] |= pads.isDown(i);
    }
    for (int i = 0; i < AXES.length; i++) {
      float value = i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? pull(slot, i) : pads.axis(i);
      if (Math.abs(value) > Math.abs(values[i])) {
        values[i] = value;
      }
    }
  }

  /** GLFW reports 0, which is half pulled, for a trigger that the pad does not have. */
  private float pull(int slot, int trigger) {
    float value = pads.axis(trigger);
    if (value != 0) {
      realTriggers[slot] |= 1 << trigger;
    }
    return (realTriggers[slot] & (1 << trigger)) == 0 ? 0 : (value + 1) / 2;
  }

  /** The pads as GLFW shows them. Its buttons and axes are in the order of our enums. */
  interface Pads {
    /** Reads the pad in this slot for the other methods, and returns whether there is one. */
    boolean read(int slot);

    boolean isDown(int button);

    /** From -1 to 1, for a trigger too. */
    float axis(int axis);
  }
}
