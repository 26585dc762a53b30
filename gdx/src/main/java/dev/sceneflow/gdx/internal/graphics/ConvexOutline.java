package dev.sceneflow.gdx.internal.graphics;

import org.joml.Matrix3x2fc;

/**
 * A convex polygon that clips cut down. Unlike OpenGL's scissor, that works for a turned clip too.
 * Each corner is kept in the pen's units and in the scene's.
 */
final class ConvexOutline {
  private static final int CORNER = 4;

  private float[] corners = new float[8 * CORNER];
  private float[] spare = new float[8 * CORNER];
  private int length;

  void clear() {
    length = 0;
  }

  void add(Matrix3x2fc transform, float x, float y) {
    corners[length++] = x;
    corners[length++] = y;
    corners[length++] = sceneX(transform, x, y);
    corners[length++] = sceneY(transform, x, y);
  }

  int size() {
    return length / CORNER;
  }

  float penX(int corner) {
    return corners[corner * CORNER];
  }

  float penY(int corner) {
    return corners[corner * CORNER + 1];
  }

  float sceneX(int corner) {
    return corners[corner * CORNER + 2];
  }

  float sceneY(int corner) {
    return corners[corner * CORNER + 3];
  }

  /** Keeps what is inside a rectangle, which {@code transform} puts in the scene. */
  void clip(Matrix3x2fc transform, float x, float y, float width, float height) {
    float turn = Math.signum(transform.m00() * transform.m11() - transform.m10() * transform.m01());
    if (!(width > 0 && height > 0) || turn == 0) {
      clear();
      return;
    }
    // The normals that point along the rectangle's own x and y.
    float alongXx = turn * transform.m11();
    float alongXy = -turn * transform.m10();
    float alongYx = -turn * transform.m01();
    float alongYy = turn * transform.m00();
    float nearX = sceneX(transform, x, y);
    float nearY = sceneY(transform, x, y);
    float farX = sceneX(transform, x + width, y + height);
    float farY = sceneY(transform, x + width, y + height);
    keepSide(nearX, nearY, alongXx, alongXy);
    keepSide(nearX, nearY, alongYx, alongYy);
    keepSide(farX, farY, -alongXx, -alongXy);
    keepSide(farX, farY, -alongYx, -alongYy);
  }

  /** Keeps what is on that side of a line through a point that the normal points to. */
  private void keepSide(float x, float y, float normalX, float normalY) {
    if (spare.length < 2 * length) {
      spare = new float[2 * length];
    }
    int kept = 0;
    for (int to = 0, from = length - CORNER; to < length; from = to, to += CORNER) {
      float before = (corners[from + 2] - x) * normalX + (corners[from + 3] - y) * normalY;
      float after = (corners[to + 2] - x) * normalX + (corners[to + 3] - y) * normalY;
      if ((before >= 0) != (after >= 0)) {
        float part = before / (before - after);
        for (int i = 0; i < CORNER; i++) {
          spare[kept++] = corners[from + i] + part * (corners[to + i] - corners[from + i]);
        }
      }
      if (after >= 0) {
        System.arraycopy(corners, to, spare, kept, CORNER);
        kept += CORNER;
      }
    }
    float[] cut = spare;
    spare = corners;
    corners = cut;
    length = kept;
  }

  private static float sceneX(Matrix3x2fc transform, float x, float y) {
    return transform.m00() * x + transform.m10() * y + transform.m20();
  }

  private static float sceneY(Matrix3x2fc transform, float x, float y) {
    return transform.m01() * x + transform.m11() * y + transform.m21();
  }
}
