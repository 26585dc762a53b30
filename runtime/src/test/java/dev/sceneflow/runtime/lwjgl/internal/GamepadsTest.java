package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.input.PadButton;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

/** A virtual display has no pads, so these stand in for GLFW's. */
final class GamepadsTest {
  private final Slots slots = new Slots();
  private final Gamepads gamepads = new Gamepads(slots);

  @Test
  void findsAPadThatWasThereBeforeTheStart() {
    slots.attach(15).buttons[GLFW.GLFW_GAMEPAD_BUTTON_START] = true;

    assertThat(poll(true)).containsExactly(new InputEvent.Pressed(PadButton.START));
    assertThat(poll(true)).isEmpty();
  }

  @Test
  void anUnpluggedPadComesToRest() {
    Pad pad = slots.attach(0);
    pad.buttons[GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = true;
    pad.axes[GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.5f;
    assertThat(poll(true)).contains(new InputEvent.AxisMoved(PadAxis.RIGHT_TRIGGER, 0.75f));

    slots.pads.clear();

    assertThat(poll(true))
        .containsExactly(
            new InputEvent.Released(PadButton.DPAD_LEFT),
            new InputEvent.AxisMoved(PadAxis.RIGHT_TRIGGER, 0));
  }

  @Test
  void aTriggerThatThePadLacksIsAtRest() {
    slots.attach(0);
    poll(true);
    slots.pads.clear();
    poll(true);

    Arrays.fill(slots.attach(0).axes, 0);
    slots.attach(1);

    assertThat(poll(true)).isEmpty();
  }

  @Test
  void aRealTriggerCanBeHalfPulled() {
    Pad pad = slots.attach(0);
    poll(true);

    pad.axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 0;

    assertThat(poll(true)).containsExactly(new InputEvent.AxisMoved(PadAxis.LEFT_TRIGGER, 0.5f));
  }

  @Test
  void padsRestWhileTheWindowHasNoFocus() {
    slots.attach(0).buttons[GLFW.GLFW_GAMEPAD_BUTTON_BACK] = true;
    poll(true);

    assertThat(poll(false)).containsExactly(new InputEvent.Released(PadButton.BACK));
  }

  @Test
  void ofTwoPadsTheStickThatLeansFurthestCounts() {
    slots.attach(0).axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y] = -0.9f;
    slots.attach(1).axes[GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y] = 0.1f;

    assertThat(poll(true)).containsExactly(new InputEvent.AxisMoved(PadAxis.LEFT_Y, -0.9f));
  }

  private List<InputEvent> poll(boolean focused) {
    List<InputEvent> events = new ArrayList<>();
    gamepads.poll(focused, events::add);
    return events;
  }

  private static final class Pad {
    final boolean[] buttons = new boolean[GLFW.GLFW_GAMEPAD_BUTTON_LAST + 1];
    final float[] axes = {0, 0, 0, 0, -1, -1};
  }

  private static final class Slots implements Gamepads.Pads {
    final Map<Integer, Pad> pads = new HashMap<>();
    private Pad current;

    Pad attach(int slot) {
      return pads.computeIfAbsent(slot, unused -> new Pad());
    }

    @Override
    public boolean read(int slot) {
      current = pads.get(slot);
      return current != null;
    }

    @Override
    public boolean isDown(int button) {
      return current.buttons[button];
    }

    @Override
    public float axis(int axis) {
      return current.axes[axis];
    }
  }
}
