package dev.sceneflow.runtime.internal.canvas;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * All of a canvas but the drawing, which a host adds. It works between {@link #open} and {@link
 * #close}, on the thread that opened it.
 */
public abstract class PenCanvas implements Canvas {
  private final Pen fresh = new Pen();
  private final Pen pen = new Pen();
  private final Matrix3x2f rotation = new Matrix3x2f();

  /** Those from {@link #depth} on are kept to be used again, so that saving allocates nothing. */
  private final List<Pen> saved = new ArrayList<>();

  private int depth;
  private float width;
  private float height;
  private @Nullable Thread gameThread;

  public final void open(float width, float height) {
    this.width = width;
    this.height = height;
    pen.copy(fresh);
    depth = 0;
    gameThread = Thread.currentThread();
  }

  public final void close() {
    gameThread = null;
  }

  @Override
  public final float width() {
    requireOpen();
    return width;
  }

  @Override
  public final float height() {
    requireOpen();
    return height;
  }

  @Override
  public final Canvas color(Color color) {
    pen().color = requireNonNull(color);
    pen.gradientEnd = null;
    return this;
  }

  @Override
  public final Canvas gradient(
      Color from, float fromX, float fromY, Color to, float toX, float toY) {
    color(from);
    pen.gradientEnd = requireNonNull(to);
    pen.gradientLine[0] = fromX;
    pen.gradientLine[1] = fromY;
    pen.gradientLine[2] = toX;
    pen.gradientLine[3] = toY;
    return this;
  }

  @Override
  public final Canvas opacity(float factor) {
    pen().opacity *= Math.max(0, Math.min(1, factor));
    return this;
  }

  @Override
  public final Canvas lineWidth(float width) {
    pen().lineWidth = width;
    return this;
  }

  @Override
  public Canvas font(Font font) {
    pen().font = loaded(CanvasFont.class, font);
    return this;
  }

  @Override
  public final Canvas textSize(float size) {
    pen().textSize = size;
    return this;
  }

  @Override
  public final Canvas align(Align align) {
    pen().align = requireNonNull(align);
    return this;
  }

  @Override
  public final Canvas translate(float x, float y) {
    pen().transform.translate(x, y);
    return this;
  }

  @Override
  public final Canvas scale(float x, float y) {
    pen().transform.scale(x, y);
    return this;
  }

  @Override
  public final Canvas rotate(float radians) {
    // JOML's own rotate first sets up its number formats, which takes longer than a frame.
    float cos = (float) Math.cos(radians);
    float sin = (float) Math.sin(radians);
    pen().transform.mul(rotation.set(cos, sin, -sin, cos, 0, 0));
    return this;
  }

  @Override
  public final Canvas clip(float x, float y, float width, float height) {
    pen().clip(x, y, width, height);
    return this;
  }

  @Override
  public final Canvas save() {
    requireOpen();
    if (depth == saved.size()) {
      saved.add(new Pen());
    }
    saved.get(depth++).copy(pen);
    return this;
  }

  @Override
  public final Canvas restore() {
    requireOpen();
    if (depth > 0) {
      pen.copy(saved.get(--depth));
    }
    return this;
  }

  @Override
  public final void clear(Color color) {
    requireOpen();
    drawClear(requireNonNull(color));
  }

  @Override
  public final void polygon(float... coordinates) {
    requireOpen();
    if (coordinates.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A polygon needs an x and a y for each corner, but got "
              + coordinates.length
              + " numbers.");
    }
    drawPolygon(coordinates);
  }

  @Override
  public final void text(String text, float x, float y) {
    drawText(textPen(), text, x, y);
  }

  @Override
  public final float textWidth(String text) {
    return measureText(textPen(), text);
  }

  @Override
  public void flush() {
    requireOpen();
  }

  protected abstract void drawClear(Color color);

  protected abstract void drawPolygon(float[] coordinates);

  protected abstract void drawText(Pen pen, String text, float x, float y);

  protected abstract float measureText(Pen pen, String text);

  /** The state to draw in. It throws unless drawing is allowed, so a host asks for it first. */
  protected final Pen pen() {
    requireOpen();
    return pen;
  }

  /** An image or a font as the host's own class. It throws if that is another's, or freed. */
  protected static <A extends CanvasAsset<?>> A loaded(Class<A> type, Object imageOrFont) {
    if (!type.isInstance(imageOrFont)) {
      throw new IllegalArgumentException(
          "A canvas draws only images and fonts that a SceneScope loaded, but got "
              + imageOrFont
              + ".");
    }
    A asset = type.cast(imageOrFont);
    if (asset.isFreed()) {
      throw asset.freed();
    }
    return asset;
  }

  /** Its font may have been freed since it was chosen. */
  private Pen textPen() {
    CanvasFont font = pen().font;
    if (font != null && font.isFreed()) {
      throw font.freed();
    }
    return pen;
  }

  private void requireOpen() {
    if (Thread.currentThread() != gameThread) {
      throw new IllegalStateException(
          "A canvas works only during the @OnRender that it was passed to, on the game thread, but was used "
              + (gameThread == null
                  ? "after it."
                  : "on \"" + Thread.currentThread().getName() + "\"."));
    }
  }
}
