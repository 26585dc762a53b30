package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.PadAxis;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Input} that hooks are handed: the devices as the current listener sees them. */
final class InputView implements Input {
  private final Devices devices;
  private final Edges edges = new Edges();
  private final Supplier<@Nullable InputTarget> audience;

  /** While there is no audience, everything reads as at rest. */
  InputView(Devices devices, Supplier<@Nullable InputTarget> audience) {
    this.devices = devices;
    this.audience = audience;
  }

  Edges edges() {
    return edges;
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
    return edges.wasPressed(button);
  }

  @Override
  public boolean pressed(Action action) {
    return edges.wasPressed(action);
  }

  @Override
  public boolean released(Button button) {
    return edges.wasReleased(button);
  }

  @Override
  public boolean released(Action action) {
    return edges.wasReleased(action);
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
        : (devices.pointerX() - listener.viewport().x()) / listener.viewport().scale();
  }

  @Override
  public float pointerY() {
    InputTarget listener = audience.get();
    return listener == null
        ? Float.NaN
        : (devices.pointerY() - listener.viewport().y()) / listener.viewport().scale();
  }

  @Override
  public float scrollX() {
    return edges.scrollX();
  }

  @Override
  public float scrollY() {
    return edges.scrollY();
  }

  @Override
  public String text() {
    return edges.text();
  }
}
