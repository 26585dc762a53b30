package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCircle;
import static org.lwjgl.nanovg.NanoVG.nvgClosePath;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgRect;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgShapeAntiAlias;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import org.joml.Matrix3x2f;

/**
 * The canvas of a window. NanoVG is given the pen's state before each shape, since it silently
 * stops saving its own at a depth of 32.
 */
final class NanoCanvas extends PenCanvas {
  /** Thinner than this, a rectangle needs soft edges so as not to fall between pixels. */
  private static final float THIN = 2;

  private final NanoContext nano;
  private final Typesetter typesetter;
  private final NanoPen nanoPen = new NanoPen();

  NanoCanvas(NanoContext nano) {
    this.nano = nano;
    typesetter = new Typesetter(nano);
  }

  @Override
  protected void drawClear(Color color) {
    long context = nano.context();
    nvgReset(context);
    nanoPen.paint(context, color);
    nvgShapeAntiAlias(context, false);
    nvgBeginPath(context);
    nvgRect(context, 0, 0, width(), height());
    nvgFill(context);
  }

  @Override
  public void rect(float x, float y, float width, float height, float cornerRadius) {
    long context = beginShape();
    if (cornerRadius <= 0) {
      sharpenEdges(context, width, height);
    }
    nvgRoundedRect(context, x, y, width, height, cornerRadius);
    nvgFill(context);
  }

  @Override
  public void strokeRect(float x, float y, float width, float height, float cornerRadius) {
    long context = beginShape();
    nvgRoundedRect(context, x, y, width, height, cornerRadius);
    stroke(context);
  }

  @Override
  public void circle(float centerX, float centerY, float radius) {
    long context = beginShape();
    nvgCircle(context, centerX, centerY, radius);
    nvgFill(context);
  }

  @Override
  public void strokeCircle(float centerX, float centerY, float radius) {
    long context = beginShape();
    nvgCircle(context, centerX, centerY, radius);
    stroke(context);
  }

  @Override
  protected void drawPolygon(float[] coordinates) {
    long context = beginShape();
    if (coordinates.length < 6) {
      return;
    }
    nvgMoveTo(context, coordinates[0], coordinates[1]);
    for (int i = 2; i < coordinates.length; i += 2) {
      nvgLineTo(context, coordinates[i], coordinates[i + 1]);
    }
    nvgClosePath(context);
    nvgFill(context);
    nano.useStencil();
  }

  @Override
  public void line(float fromX, float fromY, float toX, float toY) {
    long context = beginShape();
    // NanoVG reads outside its buffers for a path whose only two points it has merged.
    if (!(pixels(toX - fromX, toY - fromY) > 0.02f)) {
      return;
    }
    nvgMoveTo(context, fromX, fromY);
    nvgLineTo(context, toX, toY);
    stroke(context);
  }

  @Override
  protected void drawImage(Pen pen, CanvasImage image, Sprite sprite) {
    long context = beginShape();
    int id = nano.image(loaded(GlImage.class, image));
    float scaleX = sprite.width / sprite.sourceWidth;
    float scaleY = sprite.height / sprite.sourceHeight;
    nanoPen.paint(
        context,
        id,
        pen.tint,
        sprite.x - sprite.sourceX * scaleX,
        sprite.y - sprite.sourceY * scaleY,
        image.width() * scaleX,
        image.height() * scaleY);
    sharpenEdges(context, sprite.width, sprite.height);
    nvgRect(context, sprite.x, sprite.y, sprite.width, sprite.height);
    nvgFill(context);
  }

  @Override
  protected void drawText(Pen pen, TextLayout layout, float x, float y) {
    nanoPen.place(nano.context(), pen);
    nanoPen.paint(nano.context(), pen.color);
    typesetter.draw(pen, layout, x, y);
  }

  @Override
  protected float measureLine(Pen pen, String text, int start, int end) {
    nanoPen.place(nano.context(), pen);
    return typesetter.width(pen, text, start, end);
  }

  @Override
  public void flush() {
    super.flush();
    nano.flush();
  }

  private long beginShape() {
    long context = nano.context();
    nanoPen.place(context, pen());
    nanoPen.paint(context, pen());
    nvgBeginPath(context);
    return context;
  }

  private void stroke(long context) {
    nvgStrokeWidth(context, pen().lineWidth);
    nvgStroke(context);
  }

  /** Soft edges would show as seams between tiles. */
  private void sharpenEdges(long context, float width, float height) {
    Matrix3x2f m = pen().transform;
    boolean upright = (m.m01 == 0 && m.m10 == 0) || (m.m00 == 0 && m.m11 == 0);
    boolean thick = Math.min(pixels(width, 0), pixels(0, height)) >= THIN;
    nvgShapeAntiAlias(context, !(upright && thick));
  }

  /** How long a step is on the screen. */
  private float pixels(float x, float y) {
    Matrix3x2f transform = pen().transform;
    float across = transform.m00 * x + transform.m10 * y;
    float down = transform.m01 * x + transform.m11 * y;
    return (float) Math.sqrt(across * across + down * down) * nano.pixelRatio();
  }
}
