package dev.sceneflow.runtime.graphics;

/** Which part of a line of text is at the given x. */
public enum Align {
  /** Its start. */
  LEFT,
  /** Its middle. */
  CENTER,
  /** Its end. */
  RIGHT
}
