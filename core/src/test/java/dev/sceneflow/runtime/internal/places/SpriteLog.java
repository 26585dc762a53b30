package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/**
 * A canvas that notes each image as its name, the part's top left in it, and where the part's top
 * left and top right corners land: {@code sheet 16,0 32,0-48,0}.
 */
final class SpriteLog extends PenCanvas {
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

  @Override
  protected void drawClear(Color color) {}

  @Override
  protected void drawPolygon(float[] coordinates) {}

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {}

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    return 0;
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {}

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {}

  @Override
  public void circle(float centerX, float centerY, float radius) {}

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {}

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {}
}
