package dev.sceneflow.runtime.input;

/** A button of the mouse. */
public enum MouseButton implements Button {
  LEFT,
  RIGHT,
  MIDDLE,
  BACK,
  FORWARD
}
