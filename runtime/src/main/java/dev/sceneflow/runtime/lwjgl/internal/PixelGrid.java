package dev.sceneflow.runtime.lwjgl.internal;

import org.joml.Matrix3x2fc;

/** How a transform, from a scene's units to pixels, falls on those pixels. */
final class PixelGrid {
  /**
   * How far past its centre a pixel is sampled. At scales such as 2.5 edges fall right on centres,
   * where rounding errors would choose the side.
   */
  static final float BIAS = 0.013f;

  private PixelGrid() {}

  /** The border between pixels at which a hard edge shows. */
  static float snap(double edge) {
    return (float) Math.ceil(edge - 0.5 - BIAS);
  }

  static double x(Matrix3x2fc m, double x, double y) {
    return m.m00() * x + m.m10() * y + m.m20();
  }

  static double y(Matrix3x2fc m, double x, double y) {
    return m.m01() * x + m.m11() * y + m.m21();
  }

  /** Whether the sides of a rectangle run along rows and columns. */
  static boolean isUpright(Matrix3x2fc m) {
    return (m.m01() == 0 && m.m10() == 0) || (m.m00() == 0 && m.m11() == 0);
  }

  /** How many pixels long a step is. */
  static float length(Matrix3x2fc m, float x, float y) {
    double across = m.m00() * x + m.m10() * y;
    double down = m.m01() * x + m.m11() * y;
    return (float) Math.sqrt(across * across + down * down);
  }

  /** The pixels in a unit, as the mean of both axes. */
  static float scale(Matrix3x2fc m) {
    return (length(m, 1, 0) + length(m, 0, 1)) / 2;
  }
}
