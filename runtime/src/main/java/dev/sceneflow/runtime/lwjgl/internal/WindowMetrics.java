package dev.sceneflow.runtime.lwjgl.internal;

/**
 * A window's three sizes: in window units for scenes, in pixels for OpenGL, and in screen
 * coordinates for the cursor.
 *
 * <p>On a dense screen, macOS and Wayland give a window more pixels than screen coordinates.
 * Windows and X11 keep the two equal, and report a content scale.
 */
public record WindowMetrics(
    int screenWidth, int screenHeight, int pixelWidth, int pixelHeight, float contentScale) {
  static final WindowMetrics EMPTY = new WindowMetrics(0, 0, 0, 0, 1);

  /** These very metrics if the numbers are theirs, so that a frame allocates nothing. */
  WindowMetrics orChanged(int width, int height, int pixelsAcross, int pixelsDown, float scale) {
    return width == screenWidth
            && height == screenHeight
            && pixelsAcross == pixelWidth
            && pixelsDown == pixelHeight
            && scale == contentScale
        ? this
        : new WindowMetrics(width, height, pixelsAcross, pixelsDown, scale);
  }

  /** The width in window units; 0 if there is nothing to draw on. */
  public int width() {
    return toUnits(screenWidth);
  }

  /** The height in window units; 0 if there is nothing to draw on. */
  public int height() {
    return toUnits(screenHeight);
  }

  /** Pixels in one window unit. */
  public float pixelRatio() {
    return isEmpty() ? 1 : (float) pixelWidth / width();
  }

  /** Screen coordinates in one window unit. */
  float screenRatio() {
    return pixelWidth == screenWidth && contentScale > 0 ? contentScale : 1;
  }

  /** The column of pixels that starts at this x, in window units. */
  int pixelX(float x) {
    return isEmpty() ? 0 : Math.round(x * pixelWidth / width());
  }

  /** The row of pixels, from the top, that starts at this y, in window units. */
  int pixelY(float y) {
    if (isEmpty()) {
      return 0;
    }
    // Units are square, so the height in units is rounded, and its end is a case of its own.
    return y > height() - 0.01f ? pixelHeight : Math.round(y * pixelRatio());
  }

  boolean isEmpty() {
    return screenWidth <= 0 || screenHeight <= 0 || pixelWidth <= 0 || pixelHeight <= 0;
  }

  private int toUnits(int screenLength) {
    return isEmpty() ? 0 : Math.max(1, Math.round(screenLength / screenRatio()));
  }
}
