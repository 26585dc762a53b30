package dev.sceneflow.runtime.internal.input;

/** Where the pointer is and how far it last moved, in window units. */
final class Cursor {
  private float x;
  private float y;
  private float stepX;
  private float stepY;
  private boolean mayJump = true;
  private boolean inWindow = true;
  private boolean captured;
  private float capturedAtX;
  private float capturedAtY;

  void startAt(Cursor other) {
    x = other.captured ? other.capturedAtX : other.x;
    y = other.captured ? other.capturedAtY : other.y;
    inWindow = other.inWindow;
  }

  void moveTo(float toX, float toY) {
    boolean isMovement = !mayJump && Float.isFinite((toX - x) + (toY - y));
    stepX = isMovement ? toX - x : 0;
    stepY = isMovement ? toY - y : 0;
    x = toX;
    y = toY;
    mayJump = false;
    enter();
  }

  void enter() {
    inWindow = true;
  }

  /** Returns whether that is news. */
  boolean leave() {
    boolean wasInWindow = inWindow;
    inWindow = false;
    expectJump();
    return wasInWindow;
  }

  /** The next position is a fresh start, and the way there is not movement. */
  void expectJump() {
    mayJump = true;
  }

  /** A captured pointer's position has no bounds. Let go, it shows again where it was hidden. */
  void setCaptured(boolean now) {
    if (now == captured) {
      return;
    }
    captured = now;
    expectJump();
    if (now) {
      capturedAtX = x;
      capturedAtY = y;
    } else {
      x = capturedAtX;
      y = capturedAtY;
    }
  }

  boolean isCaptured() {
    return captured;
  }

  boolean isPointing() {
    return inWindow && !captured;
  }

  float x() {
    return x;
  }

  float y() {
    return y;
  }

  float stepX() {
    return stepX;
  }

  float stepY() {
    return stepY;
  }
}
