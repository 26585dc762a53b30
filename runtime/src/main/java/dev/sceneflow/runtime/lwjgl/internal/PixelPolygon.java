package dev.sceneflow.runtime.lwjgl.internal;

import org.joml.Matrix3x2fc;

/** A convex polygon on the screen, clockwise: a rectangle, or what clips have left of one. */
final class PixelPolygon {
  private float[] corners = new float[16];
  private float[] spare = new float[16];
  private int count;

  /** Whether it is an upright rectangle whose corner 0 is its top left. */
  private boolean box;

  int count() {
    return count;
  }

  float x(int corner) {
    return corners[2 * corner];
  }

  float y(int corner) {
    return corners[2 * corner + 1];
  }

  /** Becomes a rectangle with hard edges. If it is upright, corner 0 is its top left. */
  void setHard(Matrix3x2fc m, double x, double y, double width, double height) {
    if (!PixelGrid.isUpright(m)) {
      set(m, x, y, width, height);
      return;
    }
    double fromX = PixelGrid.x(m, x, y);
    double fromY = PixelGrid.y(m, x, y);
    double toX = PixelGrid.x(m, x + width, y + height);
    double toY = PixelGrid.y(m, x + width, y + height);
    // A turned tile has a transform of its own, whose rounding must open no gap beside it.
    float slack =
        m.m00() > 0 && m.m11() > 0 ? 0 : Math.ulp(Math.abs(m.m20()) + Math.abs(m.m21()) + 2048);
    setBox(
        PixelGrid.snap(Math.min(fromX, toX) - slack),
        PixelGrid.snap(Math.min(fromY, toY) - slack),
        PixelGrid.snap(Math.max(fromX, toX) + slack),
        PixelGrid.snap(Math.max(fromY, toY) + slack));
  }

  /** Becomes exactly a rectangle. */
  void set(Matrix3x2fc m, double x, double y, double width, double height) {
    double turn = m.determinant() * width * height;
    for (int i = 0; i < 4; i++) {
      double cornerX = i == 1 || i == 2 ? x + width : x;
      double cornerY = i < 2 ? y : y + height;
      put(
          corners,
          turn > 0 ? i : 3 - i,
          PixelGrid.x(m, cornerX, cornerY),
          PixelGrid.y(m, cornerX, cornerY));
    }
    box = false;
    count = Math.abs(turn) > 0 ? 4 : 0;
  }

  void setBox(float left, float top, float right, float bottom) {
    put(corners, 0, left, top);
    put(corners, 1, right, top);
    put(corners, 2, right, bottom);
    put(corners, 3, left, bottom);
    box = true;
    count = left < right && top < bottom ? 4 : 0;
  }

  /** Cuts an upright rectangle to another. */
  void limit(float left, float top, float right, float bottom) {
    // Most sprites lie wholly inside their clip.
    if (left <= x(0) && top <= y(0) && right >= x(2) && bottom >= y(2)) {
      return;
    }
    setBox(
        Math.max(left, x(0)), Math.max(top, y(0)), Math.min(right, x(2)), Math.min(bottom, y(2)));
  }

  /** Keeps what lies inside {@code other}. */
  void intersect(PixelPolygon other) {
    if (count == 0 || other.count == 0) {
      count = 0;
    } else if (box && other.box) {
      limit(other.x(0), other.y(0), other.x(2), other.y(2));
    } else {
      box = false;
      for (int from = other.count - 1, to = 0; to < other.count; from = to++) {
        cut(other.x(from), other.y(from), other.x(to) - other.x(from), other.y(to) - other.y(from));
      }
    }
  }

  /** Keeps what lies to the right of a line, as one walks along it. */
  private void cut(double x, double y, double alongX, double alongY) {
    if (spare.length < 4 * count) {
      spare = new float[4 * count];
    }
    int kept = 0;
    for (int from = count - 1, to = 0; to < count; from = to++) {
      double before = alongX * (y(from) - y) - alongY * (x(from) - x);
      double after = alongX * (y(to) - y) - alongY * (x(to) - x);
      if (before * after < 0) {
        double part = before / (before - after);
        put(spare, kept++, mix(x(from), x(to), part), mix(y(from), y(to), part));
      }
      if (after >= 0) {
        put(spare, kept++, x(to), y(to));
      }
    }
    float[] old = corners;
    corners = spare;
    spare = old;
    count = kept < 3 ? 0 : kept;
  }

  private static double mix(double from, double to, double part) {
    return from + (to - from) * part;
  }

  private static void put(float[] corners, int index, double x, double y) {
    corners[2 * index] = (float) x;
    corners[2 * index + 1] = (float) y;
  }
}
