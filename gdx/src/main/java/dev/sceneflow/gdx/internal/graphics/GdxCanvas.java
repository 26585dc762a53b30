package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.math.EarClippingTriangulator;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ShortArray;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import org.jspecify.annotations.Nullable;

/**
 * The canvas. It makes nothing in OpenGL until it is drawn on, which most libGDX screens never do.
 */
final class GdxCanvas extends PenCanvas implements Disposable {
  private final Glsl glsl;
  private final BorrowedState state;
  private final RoundedBox box = new RoundedBox();
  private final Lettering lettering = new Lettering();
  private final EarClippingTriangulator triangulator = new EarClippingTriangulator();
  private Viewport viewport = new Viewport(0, 0, 1, 1, 1);
  private @Nullable Triangles triangles;
  private @Nullable Brush brush;

  GdxCanvas(Glsl glsl, BorrowedState state) {
    this.glsl = glsl;
    this.state = state;
  }

  void begin(Viewport next) {
    viewport = next;
    lettering.forgetFreedFonts();
    open(next.width(), next.height());
  }

  void end() {
    close();
    drawWaiting();
  }

  @Override
  public void flush() {
    super.flush();
    drawWaiting();
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    drawBox(x + width / 2, y + height / 2, box.filled(width, height, cornerRadius));
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    drawBox(
        x + width / 2, y + height / 2, box.outlined(width, height, cornerRadius, pen().lineWidth));
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    drawBox(centerX, centerY, box.filled(2 * radius, 2 * radius, Math.abs(radius)));
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    drawBox(
        centerX, centerY, box.outlined(2 * radius, 2 * radius, Math.abs(radius), pen().lineWidth));
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    Pen pen = pen();
    float length = (float) Math.hypot(toX - fromX, toY - fromY);
    if (length > 0 && pen.lineWidth > 0) {
      brush()
          .box(
              pen,
              (fromX + toX) / 2,
              (fromY + toY) / 2,
              (toX - fromX) / length,
              (toY - fromY) / length,
              box.filled(length, pen.lineWidth, 0));
    }
  }

  @Override
  protected void drawClear(Color color) {
    brush().clear(color);
  }

  @Override
  protected void drawPolygon(float[] coordinates) {
    if (coordinates.length < 6) {
      return;
    }
    ShortArray corners = triangulator.computeTriangles(coordinates);
    for (int i = 0; i < corners.size; i += 3) {
      brush()
          .triangle(
              pen(),
              coordinates,
              2 * corners.get(i),
              2 * corners.get(i + 1),
              2 * corners.get(i + 2));
    }
  }

  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {
    brush().image(pen, loaded(GdxImage.class, image).texture(), sprite);
  }

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {
    for (int line = 0; line < layout.lines(); line++) {
      lettering.draw(
          brush(),
          pen,
          layout.text(),
          layout.start(line),
          layout.end(line),
          x + layout.left(line, pen.align),
          y + TextLayout.top(line, pen.textSize));
    }
  }

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    return lettering.width(pen, text, start, end);
  }

  @Override
  public void dispose() {
    lettering.dispose();
    if (triangles != null) {
      triangles.dispose();
    }
  }

  private void drawBox(float centerX, float centerY, RoundedBox shape) {
    Pen pen = pen();
    brush().box(pen, centerX, centerY, 1, 0, shape);
  }

  private void drawWaiting() {
    if (triangles != null) {
      triangles.flush();
    }
  }

  private Brush brush() {
    if (brush == null) {
      triangles = new Triangles(glsl, state);
      brush = new Brush(triangles);
    }
    brush.aimAt(viewport);
    return brush;
  }
}
