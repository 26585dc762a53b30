package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Matrix3x2fc;

/** Where one sprite lies on the screen, and what each point there shows of its image. */
final class SpriteMapping {
  private final PixelPolygon outline = new PixelPolygon();
  private final float[] texels = new float[4];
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
    color = premultiplied(pen.tint.argb(), pen.opacity);
    return outline.count();
  }

  boolean isNearest() {
    return nearest;
  }

  boolean isSoft() {
    return soft;
  }

  /** Writes each corner as a vertex of {@link SpriteProgram}. */
  void write(ByteBuffer vertices, int areaWidth, int areaHeight) {
    double area = acrossX * downY - acrossY * downX;
    double wide = soft ? Math.abs(area) / Math.sqrt(downX * downX + downY * downY) : 0;
    double high = soft ? Math.abs(area) / Math.sqrt(acrossX * acrossX + acrossY * acrossY) : 0;
    for (int i = 0; i < outline.count(); i++) {
      double x = outline.x(i) - originX;
      double y = outline.y(i) - originY;
      double s = (x * downY - y * downX) / area;
      double t = (y * acrossX - x * acrossY) / area;
      vertices
          .putFloat(2 * outline.x(i) / areaWidth - 1)
          .putFloat(1 - 2 * outline.y(i) / areaHeight);
      vertices.putFloat((float) (left + s * width)).putFloat((float) (top + t * height));
      vertices.putFloat(texels[0]).putFloat(texels[1]).putFloat(texels[2]).putFloat(texels[3]);
      vertices.putFloat(depth(s, wide)).putFloat(depth(t, high));
      vertices.putFloat(depth(1 - s, wide)).putFloat(depth(1 - t, high));
      vertices.putInt(color);
    }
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
    left = sprite.sourceX / image.width();
    top = sprite.sourceY / image.height();
    width = sprite.sourceWidth / image.width();
    height = sprite.sourceHeight / image.height();
    bound(0, sprite.sourceX, sprite.sourceX + sprite.sourceWidth, image.width());
    bound(1, sprite.sourceY, sprite.sourceY + sprite.sourceHeight, image.height());
  }

  /** Notes the centres of the first and the last texel that a range touches. */
  private void bound(int axis, float from, float to, int size) {
    double first = Math.floor(Math.min(from, to) + 0.001) + 0.5;
    double last = Math.max(first, Math.ceil(Math.max(from, to) - 0.001) - 0.5);
    texels[axis] = (float) (first / size);
    texels[axis + 2] = (float) (last / size);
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
