package dev.sceneflow.runtime.input;

/** A gamepad's button, named for its place on an Xbox pad. All attached pads act as one. */
public enum PadButton implements Button {
  A,
  B,
  X,
  Y,
  LEFT_BUMPER,
  RIGHT_BUMPER,
  BACK,
  START,
  GUIDE,
  LEFT_THUMB,
  RIGHT_THUMB,
  DPAD_UP,
  DPAD_RIGHT,
  DPAD_DOWN,
  DPAD_LEFT
}
