package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;

/** A part of an image. */
record Cutout(Image image, Region part) {
  void draw(Canvas canvas, MapView view, float centerX, float centerY, float width, float height) {
    canvas.image(
        view.filtered(image),
        part.x(),
        part.y(),
        part.width(),
        part.height(),
        centerX - width / 2,
        centerY - height / 2,
        width,
        height);
  }
}
