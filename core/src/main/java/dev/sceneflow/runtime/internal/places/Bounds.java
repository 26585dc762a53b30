package dev.sceneflow.runtime.internal.places;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An axis-aligned box around a shape.
 *
 * @param endlessAxis the axis along which the shape has no end (0 for x), or {@link #NO_AXIS}
 */
record Bounds(Vector3fc min, Vector3fc max, int endlessAxis) {
  static final int NO_AXIS = -1;

  static Bounds around(List<Vector3fc> points, int endlessAxis) {
    Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    for (Vector3fc point : points) {
      min.min(point);
      max.max(point);
    }
    if (endlessAxis != NO_AXIS) {
      min.setComponent(endlessAxis, 0);
      max.setComponent(endlessAxis, 0);
    }
    return new Bounds(min, max, endlessAxis);
  }

  double center(int axis) {
    return ((double) min.get(axis) + max.get(axis)) / 2;
  }

  /** Its side along {@code axis}, with room for the rounding in a shape's own test. */
  double side(int axis) {
    double rounding = 4 * Math.ulp(Math.max(Math.abs(min.get(axis)), Math.abs(max.get(axis))));
    return ((double) max.get(axis) - min.get(axis)) * 1.001 + rounding;
  }

  double longestSide() {
    return Math.max(side(0), Math.max(side(1), side(2)));
  }
}
