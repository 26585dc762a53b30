package dev.sceneflow.runtime.node;

/** Refuses a size at the call that gives it, where the stack trace still shows the culprit. */
final class Lengths {
  private Lengths() {}

  static float require(String name, float length) {
    if (!(Float.isFinite(length) && length >= 0)) {
      throw new IllegalArgumentException(
          "The " + name + " must be a finite number, 0 or more, but is " + length + ".");
    }
    return length;
  }
}
