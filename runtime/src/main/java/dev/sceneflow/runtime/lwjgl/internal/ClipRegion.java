package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.canvas.Pen;
import org.jspecify.annotations.Nullable;

/** The part of a scene's area that its clips leave, worked out once for each clip. */
final class ClipRegion {
  private final PixelPolygon region = new PixelPolygon();
  private final PixelPolygon rectangle = new PixelPolygon();
  private Pen.@Nullable Clip current;
  private int width;
  private int height;

  void begin(int width, int height) {
    this.width = width;
    this.height = height;
    current = null;
    region.setBox(0, 0, width, height);
  }

  PixelPolygon of(Pen.@Nullable Clip clip) {
    if (clip != current) {
      current = clip;
      region.setBox(0, 0, width, height);
      for (Pen.Clip each = clip; each != null; each = each.outer()) {
        rectangle.setHard(
            each.transform(),
            each.x(),
            each.y(),
            Math.max(0, each.width()),
            Math.max(0, each.height()));
        region.intersect(rectangle);
      }
    }
    return region;
  }
}
