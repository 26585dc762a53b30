package dev.sceneflow.annotations;

/** How an effect's progress follows time. */
public enum Easing {
  /** At an even pace. */
  LINEAR,
  /** Starts slowly. */
  EASE_IN,
  /** Ends slowly. */
  EASE_OUT,
  /** Starts and ends slowly. */
  EASE_IN_OUT
}
