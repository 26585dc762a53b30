package dev.sceneflow.runtime.input;

/** A gamepad's axis. Sticks go from -1 (left, up) to 1, and triggers from 0 to 1. */
public enum PadAxis {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
