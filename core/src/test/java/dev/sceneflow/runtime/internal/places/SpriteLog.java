package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.support.BlankCanvas;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/**
 * A canvas that notes each image as its name, the part's top left in it, and where the part's top
 * left and top right corners land: {@code sheet 16,0 32,0-48,0}.
 */
final class SpriteLog extends BlankCanvas {
  final List<String> drawn = new ArrayList<>();
  boolean notes = true;

  SpriteLog(int width, int height) {
    open(width, height);
  }

  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {
    if (notes) {
      drawn.add(
          "%s %.0f,%.0f %s-%s%s%s"
              .formatted(
                  image.name().replaceAll(".*/|\\.png", ""),
                  sprite.sourceX,
                  sprite.sourceY,
                  landing(pen, sprite.x, sprite.y),
                  landing(pen, sprite.x + sprite.width, sprite.y),
                  pen.opacity == 1 ? "" : " " + pen.opacity,
                  pen.tint.equals(Color.WHITE) ? "" : " " + pen.tint));
    }
  }

  private static String landing(Pen pen, float x, float y) {
    Vector2f point = pen.transform.transformPosition(new Vector2f(x, y));
    return Math.round(point.x) + "," + Math.round(point.y);
  }
}
