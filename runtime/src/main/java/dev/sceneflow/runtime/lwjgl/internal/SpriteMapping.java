package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.joml.Matrix3x2fc;

/** Where one sprite lies on the screen, and what each point there shows of its image. */
final class SpriteMapping {
  private static final int WHITE = -1;

  private final PixelPolygon outline = new PixelPolygon();
  private final float[] texels = new float[4];

  /** A buffer takes a whole sprite far faster than it takes one number at a time. */
  private int[] words = new int[0];

  private boolean nearest;
  private boolean soft;
  private int color;

  // The sprite's first corner, and the steps along its two sides, in pixels.
  private double originX;
  private double originY;
  private double acrossX;
  private double acrossY;
  private double downX;
  private double downY;

  // Its source, as parts of the whole image.
  private float left;
  private float top;
  private float width;
  private float height;

  /** Takes the next sprite, and returns the number of corners that {@code clip} leaves it. */
  int set(Pen pen, CanvasImage image, Sprite sprite, PixelPolygon clip) {
    Matrix3x2fc m = pen.transform;
    float across = PixelGrid.length(m, sprite.width, 0);
    float down = PixelGrid.length(m, 0, sprite.height);
    float columns = Math.abs(sprite.sourceWidth);
    float rows = Math.abs(sprite.sourceHeight);
    if (!(across * down > 0 && columns * rows > 0)) {
      return 0;
    }
    nearest = sprite.crisp && across > 0.999f * columns && down > 0.999f * rows;
    // Soft edges would be seams between tiles, but without them a thin image falls between pixels.
    boolean mayBeTile =
        PixelGrid.isUpright(m) || sprite.crisp || columns < image.width() || rows < image.height();
    soft = !mayBeTile || Math.min(across, down) < 0.999f;
    if (soft) {
      float x = sprite.width / across;
      float y = sprite.height / down;
      outline.set(m, sprite.x - x, sprite.y - y, sprite.width + 2 * x, sprite.height + 2 * y);
    } else {
      outline.setHard(m, sprite.x, sprite.y, sprite.width, sprite.height);
    }
    outline.intersect(clip);
    place(m, sprite);
    crop(image, sprite);
    int tint = pen.tint.argb();
    color = tint == WHITE && pen.opacity == 1 ? WHITE : premultiplied(tint, pen.opacity);
    return outline.count();
  }

  boolean isNearest() {
    return nearest;
  }

  /** What it needs of {@link SpriteProgram}. */
  int features() {
    return (soft ? SpriteProgram.SOFT : 0) | (color == WHITE ? 0 : SpriteProgram.TINTED);
  }

  /** Writes each corner as a vertex of {@link SpriteProgram}. */
  void write(IntBuffer vertices, int areaWidth, int areaHeight) {
    double perArea = 1 / (acrossX * downY - acrossY * downX);
    double wide = soft ? 1 / Math.abs(perArea) / Math.sqrt(downX * downX + downY * downY) : 0;
    double high =
        soft ? 1 / Math.abs(perArea) / Math.sqrt(acrossX * acrossX + acrossY * acrossY) : 0;
    float perColumn = 2f / areaWidth;
    float perRow = 2f / areaHeight;
    int length = outline.count() * SpriteProgram.VERTEX_WORDS;
    if (words.length < length) {
      words = new int[length];
    }
    for (int i = 0, at = 0; at < length; i++, at += SpriteProgram.VERTEX_WORDS) {
      double x = outline.x(i) - originX;
      double y = outline.y(i) - originY;
      double s = (x * downY - y * downX) * perArea;
      double t = (y * acrossX - x * acrossY) * perArea;
      put(
          at,
          outline.x(i) * perColumn - 1,
          1 - outline.y(i) * perRow,
          (float) (left + s * width),
          (float) (top + t * height));
      put(at + 4, texels[0], texels[1], texels[2], texels[3]);
      put(at + 8, depth(s, wide), depth(t, high), depth(1 - s, wide), depth(1 - t, high));
      words[at + 12] = color;
    }
    vertices.put(words, 0, length);
  }

  private void put(int at, float x, float y, float z, float w) {
    words[at] = Float.floatToRawIntBits(x);
    words[at + 1] = Float.floatToRawIntBits(y);
    words[at + 2] = Float.floatToRawIntBits(z);
    words[at + 3] = Float.floatToRawIntBits(w);
  }

  private float depth(double part, double side) {
    return soft ? (float) (part * side) : 1;
  }

  private void place(Matrix3x2fc m, Sprite sprite) {
    float bias = nearest ? PixelGrid.BIAS : 0;
    originX = PixelGrid.x(m, sprite.x, sprite.y) - bias;
    originY = PixelGrid.y(m, sprite.x, sprite.y) - bias;
    acrossX = m.m00() * sprite.width;
    acrossY = m.m01() * sprite.width;
    downX = m.m10() * sprite.height;
    downY = m.m11() * sprite.height;
  }

  private void crop(CanvasImage image, Sprite sprite) {
    float column = 1f / image.width();
    float row = 1f / image.height();
    left = sprite.sourceX * column;
    top = sprite.sourceY * row;
    width = sprite.sourceWidth * column;
    height = sprite.sourceHeight * row;
    bound(0, sprite.sourceX, sprite.sourceWidth, column);
    bound(1, sprite.sourceY, sprite.sourceHeight, row);
  }

  /** Notes the centres of the first and the last texel that a range touches. */
  private void bound(int axis, float from, float length, float texel) {
    float low = length < 0 ? from + length : from;
    int first = (int) (low + 0.001f);
    int last = Math.max(first, (int) (low + Math.abs(length) - 0.001f));
    texels[axis] = (first + 0.5f) * texel;
    texels[axis + 2] = (last + 0.5f) * texel;
  }

  /** The bytes red, green, blue and alpha, in the order of memory. */
  private static int premultiplied(int argb, float opacity) {
    float alpha = (argb >>> 24) / 255f * opacity;
    int rgba = Math.round(255 * alpha);
    for (int shift = 0; shift < 24; shift += 8) {
      rgba |= Math.round((argb >> shift & 0xFF) * alpha) << (shift + 8);
    }
    return ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? rgba : Integer.reverseBytes(rgba);
  }
}
