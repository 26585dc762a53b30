package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import org.joml.Matrix3x2f;

/** Turns what a pen draws into clipped triangles, with the values that their shader reads. */
final class Brush {
  /** Where a box or a texture is read. Then comes how far the gradient is, and the kind. */
  private static final int LOCAL = 2;

  /** A box's half sizes, radius and thickness. For a texture, the bounds to read within. */
  private static final int BOX = 6;

  /** How far a box's x moves for a pixel across and one down, and then its y. */
  private static final int STEPS = 10;

  private static final int FROM = 14;
  private static final int TO = 18;

  private static final float SOLID = 0;
  private static final float ROUNDED_BOX = 1;
  private static final float IMAGE = 2;
  private static final float GLYPH = 3;
  private static final Pen FRESH = new Pen();

  private final Triangles triangles;
  private final ConvexOutline outline = new ConvexOutline();
  private final float[] corner = new float[Triangles.CORNER];

  /** From the pen's units to a box's or a texture's. */
  private final Matrix3x2f toLocal = new Matrix3x2f();

  private Viewport viewport = new Viewport(0, 0, 1, 1, 1);

  Brush(Triangles triangles) {
    this.triangles = triangles;
  }

  void aimAt(Viewport next) {
    viewport = next;
  }

  float pixelsPerSceneUnit() {
    return viewport.scale() * Gdx.graphics.getBackBufferWidth() / Gdx.graphics.getWidth();
  }

  void clear(Color color) {
    paint(SOLID, color, color, 1);
    outlineRectangle(FRESH, 0, 0, viewport.width(), viewport.height());
    fill(FRESH);
  }

  /** Takes the indexes of three corners' x. */
  void triangle(Pen pen, float[] coordinates, int first, int second, int third) {
    paintShape(SOLID, pen);
    outline.clear();
    outline.add(pen.transform, coordinates[first], coordinates[first + 1]);
    outline.add(pen.transform, coordinates[second], coordinates[second + 1]);
    outline.add(pen.transform, coordinates[third], coordinates[third + 1]);
    fill(pen);
  }

  /** Paints a box about a centre, whose width runs along a unit vector. */
  void box(Pen pen, float x, float y, float cos, float sin, RoundedBox box) {
    Matrix3x2f toScene = pen.transform;
    float area = (toScene.m00 * toScene.m11 - toScene.m10 * toScene.m01) * pixelsPerSceneUnit();
    if (area == 0 || !(box.thickness > 0)) {
      return;
    }
    toLocal.set(cos, -sin, sin, cos, -cos * x - sin * y, sin * x - cos * y);
    set(BOX, box.halfWidth, box.halfHeight, box.radius, box.thickness);
    set(
        STEPS,
        (cos * toScene.m11 - sin * toScene.m01) / area,
        (sin * toScene.m00 - cos * toScene.m10) / area,
        (-sin * toScene.m11 - cos * toScene.m01) / area,
        (cos * toScene.m00 + sin * toScene.m10) / area);
    // A pixel more all round, for the soft edge.
    float across = box.halfWidth + Math.abs(corner[STEPS]) + Math.abs(corner[STEPS + 1]);
    float down = box.halfHeight + Math.abs(corner[STEPS + 2]) + Math.abs(corner[STEPS + 3]);
    outline.clear();
    for (int i = 0; i < 4; i++) {
      float u = i == 0 || i == 3 ? -across : across;
      float v = i < 2 ? -down : down;
      outline.add(toScene, x + cos * u - sin * v, y + sin * u + cos * v);
    }
    paintShape(ROUNDED_BOX, pen);
    fill(pen);
  }

  void image(Pen pen, Texture texture, Sprite sprite) {
    paint(IMAGE, pen.tint, pen.tint, pen.opacity);
    stretch(pen, texture, sprite);
  }

  void glyph(Pen pen, Texture page, Sprite sprite) {
    paint(GLYPH, pen.color, pen.color, pen.opacity);
    stretch(pen, page, sprite);
  }

  private void stretch(Pen pen, Texture texture, Sprite sprite) {
    if (sprite.width * sprite.height * sprite.sourceWidth * sprite.sourceHeight == 0) {
      return;
    }
    triangles.use(texture, sprite.crisp);
    float texelX = 1f / texture.getWidth();
    float texelY = 1f / texture.getHeight();
    float scaleX = sprite.sourceWidth * texelX / sprite.width;
    float scaleY = sprite.sourceHeight * texelY / sprite.height;
    toLocal.set(
        scaleX,
        0,
        0,
        scaleY,
        sprite.sourceX * texelX - sprite.x * scaleX,
        sprite.sourceY * texelY - sprite.y * scaleY);
    // Smoothing must not reach the pixels around the part.
    float middleX = sprite.sourceX + sprite.sourceWidth / 2;
    float middleY = sprite.sourceY + sprite.sourceHeight / 2;
    float reachX = Math.max(0, Math.abs(sprite.sourceWidth) - 1) / 2;
    float reachY = Math.max(0, Math.abs(sprite.sourceHeight) - 1) / 2;
    set(
        BOX,
        (middleX - reachX) * texelX,
        (middleY - reachY) * texelY,
        (middleX + reachX) * texelX,
        (middleY + reachY) * texelY);
    outlineRectangle(pen, sprite.x, sprite.y, sprite.width, sprite.height);
    fill(pen);
  }

  private void outlineRectangle(Pen pen, float x, float y, float width, float height) {
    outline.clear();
    outline.add(pen.transform, x, y);
    outline.add(pen.transform, x + width, y);
    outline.add(pen.transform, x + width, y + height);
    outline.add(pen.transform, x, y + height);
  }

  private void fill(Pen pen) {
    outline.clip(FRESH.transform, 0, 0, viewport.width(), viewport.height());
    for (Pen.Clip clip = pen.clip; clip != null; clip = clip.outer()) {
      outline.clip(clip.transform(), clip.x(), clip.y(), clip.width(), clip.height());
    }
    for (int i = 2; i < outline.size(); i++) {
      addCorner(pen, 0);
      addCorner(pen, i - 1);
      addCorner(pen, i);
    }
  }

  private void addCorner(Pen pen, int index) {
    float x = outline.penX(index);
    float y = outline.penY(index);
    corner[0] =
        2 * (viewport.x() + outline.sceneX(index) * viewport.scale()) / Gdx.graphics.getWidth() - 1;
    corner[1] =
        1
            - 2
                * (viewport.y() + outline.sceneY(index) * viewport.scale())
                / Gdx.graphics.getHeight();
    corner[LOCAL] = toLocal.m00 * x + toLocal.m10 * y + toLocal.m20;
    corner[LOCAL + 1] = toLocal.m01 * x + toLocal.m11 * y + toLocal.m21;
    corner[LOCAL + 2] = pen.gradientEnd == null ? 0 : along(pen.gradientLine, x, y);
    triangles.add(corner);
  }

  private static float along(float[] line, float x, float y) {
    float across = line[2] - line[0];
    float down = line[3] - line[1];
    float squared = across * across + down * down;
    return squared == 0 ? 0 : ((x - line[0]) * across + (y - line[1]) * down) / squared;
  }

  private void paintShape(float kind, Pen pen) {
    paint(kind, pen.color, pen.gradientEnd == null ? pen.color : pen.gradientEnd, pen.opacity);
  }

  private void paint(float kind, Color from, Color to, float opacity) {
    corner[LOCAL + 3] = kind;
    setPremultiplied(FROM, from.argb(), opacity);
    setPremultiplied(TO, to.argb(), opacity);
  }

  private void setPremultiplied(int at, int argb, float opacity) {
    float alpha = (argb >>> 24) / 255f * opacity;
    float step = alpha / 255;
    set(at, (argb >> 16 & 0xFF) * step, (argb >> 8 & 0xFF) * step, (argb & 0xFF) * step, alpha);
  }

  private void set(int at, float x, float y, float z, float w) {
    corner[at] = x;
    corner[at + 1] = y;
    corner[at + 2] = z;
    corner[at + 3] = w;
  }
}
