package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.tiled.map.ImageReference;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;
import org.jspecify.annotations.Nullable;

/** Draws an image layer, as often as it repeats in view. */
final class BackdropPainter implements LayerPainter {
  /** Along each axis. It ends the repeats where the view has no end. */
  private static final int MAX_REPEATS = 1024;

  private final MapLayer.Backdrop layer;
  private final @Nullable Image image;

  BackdropPainter(MapLayer.Backdrop layer, Artwork art) {
    this.layer = layer;
    ImageReference file = layer.image();
    image = file == null ? null : art.image(file);
  }

  @Override
  public void draw(Canvas canvas, MapView view) {
    if (image == null) {
      return;
    }
    float left = layer.repeatX() ? start(view.left, image.width()) : 0;
    float top = layer.repeatY() ? start(view.top, image.height()) : 0;
    int columns = layer.repeatX() ? count(view.right - left, image.width()) : 1;
    int rows = layer.repeatY() ? count(view.bottom - top, image.height()) : 1;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        canvas.image(
            view.filtered(image), left + column * image.width(), top + row * image.height());
      }
    }
  }

  private static float start(float edge, int step) {
    return Float.isInfinite(edge) ? 0 : (float) Math.floor(edge / step) * step;
  }

  private static int count(float length, int step) {
    return (int) Math.min(MAX_REPEATS, Math.ceil(length / step));
  }
}
