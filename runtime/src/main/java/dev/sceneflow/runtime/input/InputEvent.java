package dev.sceneflow.runtime.input;

/**
 * One thing that the player did. Hosts post these, and {@code @OnInput} hooks hear them in order.
 */
public interface InputEvent {
  /** A key, mouse button or pad button went down. */
  record Pressed(Button button) implements InputEvent {}

  /** A key, mouse button or pad button went up. */
  record Released(Button button) implements InputEvent {}

  /** A held key repeated, as it does in a text field. */
  record Repeated(Key key) implements InputEvent {}

  /** The pointer moved. A host posts window units, and a scene hears the units of its canvas. */
  record PointerMoved(float x, float y) implements InputEvent {}

  /** The wheel turned. */
  record Scrolled(float x, float y) implements InputEvent {}

  /** A character was typed. */
  record Typed(String text) implements InputEvent {}

  /** A pad's axis moved. */
  record AxisMoved(PadAxis axis, float value) implements InputEvent {}

  /** An action of the scene's {@link Controls} began. */
  record ActionPressed(Action action) implements InputEvent {}

  /** An action of the scene's {@link Controls} ended. */
  record ActionReleased(Action action) implements InputEvent {}
}
