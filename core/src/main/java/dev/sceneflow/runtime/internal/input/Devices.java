package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.HalfAxis;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadAxis;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the keys, the pointer and the pad physically are, whichever scene is listening. */
final class Devices {
  /** A worn stick rests this far from its centre. */
  private static final float DEAD_ZONE = 0.2f;

  private final List<Button> held = new ArrayList<>();
  private final float[] axes = new float[PadAxis.values().length];
  private final Cursor cursor = new Cursor();

  /** Devices that start where these are, and move on their own. */
  Devices copy() {
    Devices copy = new Devices();
    copy.held.addAll(held);
    System.arraycopy(axes, 0, copy.axes, 0, axes.length);
    copy.cursor.startAt(cursor);
    return copy;
  }

  /** Takes in a host's event, and returns it as scenes should hear it, or null if it is no news. */
  @Nullable InputEvent apply(InputEvent event) {
    if (event instanceof InputEvent.Pressed press) {
      if (press.button() instanceof MouseButton) {
        // A window that comes up beneath a still pointer is clicked with no move.
        cursor.enter();
      }
      return !isDown(press.button()) && held.add(press.button()) ? event : null;
    } else if (event instanceof InputEvent.Released release) {
      return held.remove(release.button()) ? event : null;
    } else if (event instanceof InputEvent.AxisMoved move) {
      return moveAxis(move.axis(), pastDeadZone(move.value()));
    } else if (event instanceof InputEvent.PointerMoved move) {
      cursor.moveTo(move.x(), move.y());
    } else if (event instanceof InputEvent.PointerLeft) {
      return cursor.leave() ? event : null;
    }
    return event;
  }

  /** The events that would bring everything to rest. */
  List<InputEvent> releases() {
    List<InputEvent> events = new ArrayList<>();
    for (Button button : held) {
      events.add(new InputEvent.Released(button));
    }
    for (PadAxis axis : PadAxis.values()) {
      events.add(new InputEvent.AxisMoved(axis, 0));
    }
    return events;
  }

  boolean isDown(Button button) {
    return held.contains(button);
  }

  @SuppressWarnings("EnumOrdinal") // Spares a box on each read.
  float value(PadAxis axis) {
    return axes[axis.ordinal()];
  }

  float value(Controls controls, Action action) {
    List<Button> buttons = controls.buttons(action);
    for (int i = 0; i < buttons.size(); i++) {
      if (isDown(buttons.get(i))) {
        return 1;
      }
    }
    float strongest = 0;
    List<HalfAxis> halves = controls.axes(action);
    for (int i = 0; i < halves.size(); i++) {
      HalfAxis half = halves.get(i);
      strongest = Math.max(strongest, half.isPositive() ? value(half.axis()) : -value(half.axis()));
    }
    return strongest;
  }

  Cursor cursor() {
    return cursor;
  }

  @SuppressWarnings("EnumOrdinal")
  private @Nullable InputEvent moveAxis(PadAxis axis, float value) {
    if (value(axis) == value) {
      return null;
    }
    axes[axis.ordinal()] = value;
    return new InputEvent.AxisMoved(axis, value);
  }

  /** Rescaled, so that the value rises from 0 at the dead zone's edge. */
  private static float pastDeadZone(float raw) {
    float beyond = Math.min(1, Math.abs(raw)) - DEAD_ZONE;
    return beyond > 0 ? Math.copySign(beyond / (1 - DEAD_ZONE), raw) : 0;
  }
}
