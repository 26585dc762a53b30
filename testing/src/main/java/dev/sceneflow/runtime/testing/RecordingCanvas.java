package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import dev.sceneflow.runtime.testing.Drawn.Kind;
import java.util.List;
import org.joml.Vector2f;

/** A canvas that lists what it is asked to draw. */
final class RecordingCanvas extends PenCanvas {
  private final Viewport viewport;
  private final List<Drawn> drawn;

  RecordingCanvas(Viewport viewport, List<Drawn> drawn) {
    this.viewport = viewport;
    this.drawn = drawn;
    open(
        viewport.width(),
        viewport.height(),
        viewport.x(),
        viewport.y(),
        viewport.scale(),
        viewport.scale());
  }

  @Override
  protected void drawClear(Color color) {
    float right = viewport.x() + width() * viewport.scale();
    float bottom = viewport.y() + height() * viewport.scale();
    drawn.add(new Drawn(Kind.CLEAR, "", color, false, viewport.x(), viewport.y(), right, bottom));
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    add(Kind.RECT, "", corners(x, y, width, height));
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    add(Kind.STROKED_RECT, "", corners(x, y, width, height));
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    add(Kind.CIRCLE, "", corners(centerX - radius, centerY - radius, 2 * radius, 2 * radius));
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    add(
        Kind.STROKED_CIRCLE,
        "",
        corners(centerX - radius, centerY - radius, 2 * radius, 2 * radius));
  }

  @Override
  protected void drawPolygon(float[] coordinates) {
    add(Kind.POLYGON, "", coordinates);
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    add(Kind.LINE, "", fromX, fromY, toX, toY);
  }

  @Override
  public void image(
      Image image,
      float sourceX,
      float sourceY,
      float sourceWidth,
      float sourceHeight,
      float x,
      float y,
      float width,
      float height) {
    Image drawable =
        CanvasImage.original(image) instanceof CanvasImage
            ? image
            : new CanvasImage(image.name(), image.width(), image.height(), /* crisp= */ false);
    super.image(drawable, sourceX, sourceY, sourceWidth, sourceHeight, x, y, width, height);
  }

  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {
    float[] corners = corners(sprite.x, sprite.y, sprite.width, sprite.height);
    add(Kind.IMAGE, image.name(), pen.tint, sprite.crisp, corners);
  }

  /** Unlike a window, this takes a font or an image that a test's fake service made. */
  @Override
  public Canvas font(Font font) {
    return super.font(
        requireNonNull(font) instanceof CanvasFont ? font : new CanvasFont("fake", new byte[0]));
  }

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {
    float width = layout.width();
    float left = x + TextLayout.left(width, pen.align);
    add(Kind.TEXT, layout.text(), corners(left, y, width, layout.height(pen.textSize)));
  }

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    return pen.textSize / 2 * text.codePointCount(start, end);
  }

  private void add(Kind kind, String content, float... points) {
    add(kind, content, pen().color, /* crisp= */ false, points);
  }

  private void add(Kind kind, String content, Color color, boolean crisp, float[] points) {
    Pen pen = pen();
    Vector2f min = new Vector2f(Float.POSITIVE_INFINITY);
    Vector2f max = new Vector2f(Float.NEGATIVE_INFINITY);
    for (int i = 0; i < points.length; i += 2) {
      Vector2f point = pen.transform.transformPosition(new Vector2f(points[i], points[i + 1]));
      min.min(point);
      max.max(point);
    }
    Color faded = color.withAlpha((color.argb() >>> 24) / 255f * pen.opacity);
    drawn.add(new Drawn(kind, content, faded, crisp, min.x, min.y, max.x, max.y));
  }

  private static float[] corners(float x, float y, float width, float height) {
    return new float[] {x, y, x + width, y, x + width, y + height, x, y + height};
  }
}
