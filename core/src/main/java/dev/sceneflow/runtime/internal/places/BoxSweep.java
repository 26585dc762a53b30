package dev.sceneflow.runtime.internal.places;

import org.joml.Vector3fc;

/**
 * Tells whether a stride runs into a box anywhere on its way. A box is convex, so along a straight
 * line the distance to it falls and then rises, and its least is where the slope changes sign.
 */
final class BoxSweep {
  /** Nearer than this is touching, so that a point does not slip between two corners that meet. */
  private static final double TOUCH = 1e-9;

  // In the box's own axes.
  private final double[] start = new double[3];
  private final double[] step = new double[3];
  private final double[] halfSide = new double[3];

  /** Only going deeper is refused, so that an entity that a door closed on can get out. */
  boolean hits(LoadedBox box, Stride stride, float radius) {
    double atEnd = box.distance(stride.toX, stride.toY, stride.toZ);
    if (atEnd > radius + stride.length * 1.001) {
      return false;
    }
    if ((atEnd < radius || atEnd <= 0)
        && atEnd < box.distance(stride.fromX, stride.fromY, stride.fromZ)) {
      return true;
    }
    if (box.contours != null) {
      double atStart = box.distance(stride.fromX, stride.fromY, stride.fromZ);
      return isHit(box, radius, atStart, box.contours.nearestOn(stride));
    }
    lookFrom(box, stride);
    return slope(0) < 0
        && slope(1) > 0
        && isHit(box, radius, distance(0), distance(nearestPart(stride.length)));
  }

  /** Brushing past is no hit: a corridor may be exactly as wide as the entity. */
  private static boolean isHit(LoadedBox box, float radius, double atStart, double least) {
    return least < Math.min(radius, atStart) - box.rounding(radius)
        || (least < TOUCH && least < atStart - TOUCH);
  }

  private void lookFrom(LoadedBox box, Stride stride) {
    Vector3fc center = box.center();
    double x = (double) stride.fromX - center.x();
    double y = (double) stride.fromY - center.y();
    double z = (double) stride.fromZ - center.z();
    for (int axis = 0; axis < 3; axis++) {
      start[axis] = box.along(axis, x, y, z);
      step[axis] = box.along(axis, stride.dx(), stride.dy(), stride.dz());
      halfSide[axis] = box.halfSide(axis);
    }
  }

  /** The part of the stride, from 0 to 1, at which it is nearest. */
  private double nearestPart(double length) {
    double low = 0;
    double high = 1;
    double middle = 0.5;
    while ((high - low) * length > TOUCH && low < middle && middle < high) {
      if (slope(middle) < 0) {
        low = middle;
      } else {
        high = middle;
      }
      middle = (low + high) / 2;
    }
    return middle;
  }

  /** Negative inside. */
  private double distance(double part) {
    double squares = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double past = Math.abs(start[axis] + step[axis] * part) - halfSide[axis];
      squares += past > 0 ? past * past : 0;
      most = Math.max(most, past);
    }
    return most > 0 ? Math.sqrt(squares) : most;
  }

  /** Has the sign of the slope of {@link #distance}. */
  private double slope(double part) {
    double outside = 0;
    double inside = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double at = start[axis] + step[axis] * part;
      double past = Math.abs(at) - halfSide[axis];
      double away = Math.signum(at) * step[axis];
      outside += past > 0 ? past * away : 0;
      if (past > most) {
        most = past;
        inside = away;
      }
    }
    return most > 0 ? outside : inside;
  }
}
