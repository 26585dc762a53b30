package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.GameOptions.LogicalSize;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.host.Viewport;

/** Centres a logical size between bars, as large as it fits. */
public final class Letterbox {
  /** More than the error of a product of floats, and less than any part of a pixel that matters. */
  private static final float ROUNDING = 0.01f;

  private Letterbox() {}

  public static Viewport inWindow(Size window, LogicalSize size) {
    float ratio = window.pixelRatio();
    int columns = pixels(window.width(), ratio);
    int rows = pixels(window.height(), ratio);
    int times = (int) Math.min(columns / size.width(), rows / size.height());
    if (!size.wholeNumberScaling() || times == 0) {
      return inside(new Viewport(0, 0, 1, window.width(), window.height()), size);
    }
    return new Viewport(
        (int) ((columns - times * size.width()) / 2) / ratio,
        (int) ((rows - times * size.height()) / 2) / ratio,
        times / ratio,
        size.width(),
        size.height());
  }

  static Viewport inside(Viewport area, LogicalSize size) {
    float scale = Math.min(area.width() / size.width(), area.height() / size.height());
    return new Viewport(
        area.x() + area.scale() * (area.width() - size.width() * scale) / 2,
        area.y() + area.scale() * (area.height() - size.height() * scale) / 2,
        area.scale() * scale,
        size.width(),
        size.height());
  }

  /** Rounds up, since the units may have been rounded down: 768 pixels at 125% are 614 units. */
  private static int pixels(int units, float ratio) {
    return (int) Math.ceil(units * ratio - ROUNDING);
  }
}
