package dev.sceneflow.runtime.internal.input;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Input} that hooks are handed: the devices as the current listener sees them, and what
 * happened within one frame or one fixed step.
 */
final class InputView implements Input, PointerTrail {
  private final Devices devices;
  private final Supplier<@Nullable InputTarget> audience;
  private final Runnable consumer;
  private final List<Object> pressed = new ArrayList<>();
  private final List<Object> released = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private float deltaX;
  private float deltaY;
  private float scrollX;
  private float scrollY;
  private String text = "";
  private boolean empty = true;

  /** While there is no audience, everything reads as at rest. */
  InputView(Devices devices, Supplier<@Nullable InputTarget> audience, Runnable consumer) {
    this.devices = devices;
    this.audience = audience;
    this.consumer = consumer;
  }

  void add(InputEvent event) {
    empty = false;
    if (event instanceof InputEvent.Pressed press) {
      pressed.add(press.button());
      if (press.button() == MouseButton.LEFT) {
        mark(Kind.PRESS);
      }
    } else if (event instanceof InputEvent.ActionPressed press) {
      pressed.add(press.action());
    } else if (event instanceof InputEvent.Released release) {
      released.add(release.button());
      if (release.button() == MouseButton.LEFT) {
        mark(Kind.RELEASE);
      }
    } else if (event instanceof InputEvent.ActionReleased release) {
      released.add(release.action());
    } else if (event instanceof InputEvent.Typed typed) {
      text += typed.text();
    } else if (event instanceof InputEvent.Scrolled scroll) {
      scrollX += scroll.x();
      scrollY += scroll.y();
    } else if (event instanceof InputEvent.PointerMoved) {
      float scale = requireNonNull(audience.get()).viewport().scale();
      deltaX += devices.cursor().stepX() / scale;
      deltaY += devices.cursor().stepY() / scale;
      mark(Kind.MOVE);
    } else if (event instanceof InputEvent.PointerLeft) {
      mark(Kind.MOVE);
    }
  }

  boolean isEmpty() {
    return empty;
  }

  void clear() {
    if (empty) {
      return;
    }
    empty = true;
    pressed.clear();
    released.clear();
    marks.clear();
    deltaX = 0;
    deltaY = 0;
    scrollX = 0;
    scrollY = 0;
    text = "";
  }

  @Override
  public boolean down(Button button) {
    return audience.get() != null && devices.isDown(button);
  }

  @Override
  public boolean down(Action action) {
    return value(action) >= 0.5f;
  }

  @Override
  public boolean pressed(Button button) {
    return pressed.contains(button);
  }

  @Override
  public boolean pressed(Action action) {
    return pressed.contains(action);
  }

  @Override
  public boolean released(Button button) {
    return released.contains(button);
  }

  @Override
  public boolean released(Action action) {
    return released.contains(action);
  }

  @Override
  public float value(PadAxis axis) {
    return audience.get() == null ? 0 : devices.value(axis);
  }

  @Override
  public float value(Action action) {
    InputTarget listener = audience.get();
    Controls controls = listener == null ? null : listener.controls();
    return controls == null ? 0 : devices.value(controls, action);
  }

  @Override
  public float pointerX() {
    InputTarget listener = audience.get();
    return listener == null
        ? Float.NaN
        : (devices.cursor().x() - listener.viewport().x()) / listener.viewport().scale();
  }

  @Override
  public float pointerY() {
    InputTarget listener = audience.get();
    return listener == null
        ? Float.NaN
        : (devices.cursor().y() - listener.viewport().y()) / listener.viewport().scale();
  }

  @Override
  public float pointerDeltaX() {
    return deltaX;
  }

  @Override
  public float pointerDeltaY() {
    return deltaY;
  }

  @Override
  public boolean hasPointer() {
    return audience.get() != null && devices.cursor().isPointing();
  }

  @Override
  public List<Mark> marks() {
    return marks;
  }

  @Override
  public float scrollX() {
    return scrollX;
  }

  @Override
  public float scrollY() {
    return scrollY;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public void consume() {
    consumer.run();
  }

  private void mark(Kind kind) {
    marks.add(
        hasPointer()
            ? new Mark(kind, pointerX(), pointerY())
            : new Mark(kind, Float.NaN, Float.NaN));
  }
}
