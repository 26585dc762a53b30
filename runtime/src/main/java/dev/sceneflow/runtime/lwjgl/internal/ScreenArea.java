package dev.sceneflow.runtime.lwjgl.internal;

/** A rectangle of the desktop, in screen coordinates. */
record ScreenArea(int x, int y, int width, int height) {
  int centerX() {
    return x + width / 2;
  }

  int centerY() {
    return y + height / 2;
  }

  boolean contains(int pointX, int pointY) {
    return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
  }

  /** An area of this size around the same centre. */
  ScreenArea resized(int newWidth, int newHeight) {
    return new ScreenArea(centerX() - newWidth / 2, centerY() - newHeight / 2, newWidth, newHeight);
  }

  /** The same shape around the same centre, made smaller if {@code room} cannot hold it. */
  ScreenArea shrunkToFit(ScreenArea room) {
    double factor =
        Math.min(1, Math.min((double) room.width / width, (double) room.height / height));
    return resized(
        (int) Math.max(1, Math.round(width * factor)),
        (int) Math.max(1, Math.round(height * factor)));
  }

  /** Moved as little as it takes. Of one that is too large, the top left corner is inside. */
  ScreenArea movedInto(ScreenArea room) {
    return new ScreenArea(
        Math.max(room.x, Math.min(x, room.x + room.width - width)),
        Math.max(room.y, Math.min(y, room.y + room.height - height)),
        width,
        height);
  }
}
