package dev.sceneflow.runtime.internal.canvas;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * All of a canvas but the drawing, which a host adds. It works between {@link #open} and {@link
 * #close}, on the thread that opened it.
 */
public abstract class PenCanvas implements Canvas {
  private static final float UNWRAPPED = Float.POSITIVE_INFINITY;

  private final PenStack stack = new PenStack();
  private final Pen pen = stack.pen;
  private final Matrix3x2f rotation = new Matrix3x2f();
  private final Sprite sprite = new Sprite();
  private final Pen.Clip sceneArea = new Pen.Clip();
  private final TextLayout layout =
      new TextLayout((text, start, end) -> measureLine(pen, text, start, end));
  private float width;
  private float height;
  private @Nullable Thread gameThread;

  public final void open(float width, float height) {
    open(width, height, 0, 0, 1, 1);
  }

  /**
   * For a host whose own units are not the scene's, which is at {@code x} and {@code y} in them.
   */
  public final void open(float width, float height, float x, float y, float scaleX, float scaleY) {
    this.width = width;
    this.height = height;
    stack.reset();
    gameThread = Thread.currentThread();
    pen.transform.set(scaleX, 0, 0, scaleY, x, y);
    sceneArea.set(pen, 0, 0, width, height);
  }

  public final void close() {
    gameThread = null;
  }

  /**
   * Saves a canvas's state before a game's code draws on it. That code's saves and restores need
   * not balance: {@link #takeBack}, given the result, returns to this state.
   */
  public static int lend(Canvas canvas) {
    if (canvas instanceof PenCanvas ours) {
      ours.requireOpen();
      return ours.stack.lend();
    }
    canvas.save();
    return 0;
  }

  public static void takeBack(Canvas canvas, int loan) {
    if (canvas instanceof PenCanvas ours) {
      ours.stack.takeBack(loan);
    } else {
      canvas.restore();
    }
  }

  /**
   * Sets {@code edges} to the left, top, right and bottom of a box around all that can be seen,
   * under the current transform. They are infinite for a host's own kind of canvas.
   *
   * @return whether they are known
   */
  public static boolean findView(Canvas canvas, float[] edges) {
    Arrays.fill(edges, 0, 2, Float.NEGATIVE_INFINITY);
    Arrays.fill(edges, 2, 4, Float.POSITIVE_INFINITY);
    if (!(canvas instanceof PenCanvas ours)) {
      return false;
    }
    VisibleArea.narrow(edges, ours.pen().transform, ours.sceneArea);
    for (Pen.Clip clip = ours.pen.clip; clip != null; clip = clip.outer()) {
      VisibleArea.narrow(edges, ours.pen.transform, clip);
    }
    return true;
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
  public final Canvas tint(Color color) {
    pen().tint = requireNonNull(color);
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
    float cos = zeroIfNear(Math.cos(radians));
    float sin = zeroIfNear(Math.sin(radians));
    pen().transform.mul(rotation.set(cos, sin, -sin, cos, 0, 0));
    return this;
  }

  @Override
  public final Canvas clip(float x, float y, float width, float height) {
    requireOpen();
    stack.clip(x, y, width, height);
    return this;
  }

  @Override
  public final Canvas save() {
    requireOpen();
    stack.save();
    return this;
  }

  @Override
  public final Canvas restore() {
    requireOpen();
    stack.restore();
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
    requireOpen();
    CanvasImage original = loaded(CanvasImage.class, CanvasImage.original(requireNonNull(image)));
    sprite.crisp = image == original.crisp();
    sprite.sourceX = sourceX;
    sprite.sourceY = sourceY;
    sprite.sourceWidth = sourceWidth;
    sprite.sourceHeight = sourceHeight;
    sprite.x = x;
    sprite.y = y;
    sprite.width = width;
    sprite.height = height;
    drawImage(pen, original, sprite);
  }

  @Override
  public final void text(String text, float x, float y) {
    text(text, x, y, UNWRAPPED);
  }

  @Override
  public final void text(String text, float x, float y, float wrapWidth) {
    drawText(pen, layOut(text, wrapWidth), x, y);
  }

  @Override
  public final float textWidth(String text) {
    return textWidth(text, UNWRAPPED);
  }

  @Override
  public final float textWidth(String text, float wrapWidth) {
    return layOut(text, wrapWidth).width();
  }

  @Override
  public final float textHeight(String text, float wrapWidth) {
    return layOut(text, wrapWidth).height(pen.textSize);
  }

  @Override
  public void flush() {
    requireOpen();
  }

  protected abstract void drawClear(Color color);

  protected abstract void drawPolygon(float[] coordinates);

  /** Draws in the pen's tint. The sprite is used again for the next image. */
  protected abstract void drawImage(Pen pen, CanvasImage image, Sprite sprite);

  /** Draws each line where the layout puts it. The layout is used again for the next text. */
  protected abstract void drawText(Pen pen, TextLayout layout, float x, float y);

  /** The width of a range of {@code text}, which is not empty and has no line feed. */
  protected abstract float measureLine(Pen pen, String text, int start, int end);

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

  private TextLayout layOut(String text, float wrapWidth) {
    // It may have been freed since it was chosen.
    CanvasFont font = pen().font;
    if (font != null && font.isFreed()) {
      throw font.freed();
    }
    return layout.set(requireNonNull(text), wrapWidth);
  }

  /** No float is exactly a quarter turn, yet a tile that is turned by one must stay upright. */
  private static float zeroIfNear(double value) {
    return Math.abs(value) < 1e-6 ? 0 : (float) value;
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
