package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.runtime.graphics.Canvas;

/** Draws one layer, on a canvas that has its offset, opacity and tint already. */
interface LayerPainter {
  void draw(Canvas canvas, MapView view);
}
