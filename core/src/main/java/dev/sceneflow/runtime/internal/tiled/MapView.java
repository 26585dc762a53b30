package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.runtime.graphics.Image;

/** What of a layer is in view, and how it is shown just now. */
final class MapView {
  float left;
  float top;
  float right;
  float bottom;
  long millis;
  boolean smooth;

  void lookAt(float left, float top, float right, float bottom) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** Whether it may show something that reaches so far from a point. */
  boolean isNear(float x, float y, float reach) {
    return x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
  }

  Image filtered(Image image) {
    return smooth ? image.smooth() : image.crisp();
  }
}
