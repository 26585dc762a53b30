package dev.sceneflow.runtime.input;

/**
 * The input of the current frame, as one scene sees it.
 *
 * <p>A scene is told only of presses that began while it was on top with no effect playing, so the
 * key that opened a menu does not close it. What is held stays {@link #down(Button) down} from one
 * scene to the next. While a scene gets no input, nothing is down and the pointer is at NaN. In
 * {@code @OnFixedUpdate}, "this frame" means since the last fixed step.
 */
public interface Input {
  /** Whether {@code button} is held. */
  boolean down(Button button);

  /** Whether anything bound to {@code action} is held. An axis counts from half way. */
  boolean down(Action action);

  /** Whether {@code button} went down this frame, even if it is up again. */
  boolean pressed(Button button);

  /** Whether {@code action} began this frame. */
  boolean pressed(Action action);

  /** Whether {@code button} went up this frame. */
  boolean released(Button button);

  /** Whether {@code action} ended this frame. */
  boolean released(Action action);

  /** Where {@code axis} is; 0 inside its dead zone. */
  float value(PadAxis axis);

  /** How strongly {@code action} is held, from 0 to 1. */
  float value(Action action);

  /** The pointer's x, in the units of the scene's canvas. */
  float pointerX();

  /** The pointer's y, in the units of the scene's canvas. */
  float pointerY();

  /**
   * How far the pointer moved to the right this frame, in the units of the scene's canvas. Coming
   * back into the window, being captured and being let go are not movement.
   */
  default float pointerDeltaX() {
    return 0;
  }

  /** Like {@link #pointerDeltaX}, downwards. */
  default float pointerDeltaY() {
    return 0;
  }

  /**
   * Whether the pointer points at anything: not after it has left the window, where {@link
   * #pointerX} and {@link #pointerY} stay at its last place, and not while it is captured.
   */
  default boolean hasPointer() {
    return !Float.isNaN(pointerX());
  }

  /** How far the wheel turned sideways this frame. */
  float scrollX();

  /** How far the wheel turned this frame; away from the player is positive. */
  float scrollY();

  /** The characters typed this frame. */
  String text();

  /**
   * In a layer's {@code @OnInput} hook, keeps the event from the layers and the scene that would
   * hear it later, and from their polling. In another hook, it keeps all of this frame's events
   * from them. They still learn of the release of what they saw pressed. A scene hears last, so
   * there it does nothing.
   */
  default void consume() {}
}
