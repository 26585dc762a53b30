package dev.sceneflow.runtime.internal.places;

import java.util.List;
import org.joml.Vector3fc;

/** The edges of a surface, flattened as the surface is. */
final class Outline {
  private final int facing;
  private final float[] us;
  private final float[] vs;

  Outline(List<Vector3fc> points, int facing) {
    this.facing = facing;
    us = new float[points.size()];
    vs = new float[points.size()];
    for (int i = 0; i < us.length; i++) {
      us[i] = points.get(i).get(facing == 0 ? 2 : 0);
      vs[i] = points.get(i).get(facing == 1 ? 2 : 1);
    }
  }

  /**
   * The part of a stride, beyond {@code after}, at which it next meets an edge. It is more than 1
   * if the stride ends first.
   */
  double nextEdge(Stride stride, double after) {
    double u = facing == 0 ? stride.fromZ : stride.fromX;
    double v = facing == 1 ? stride.fromZ : stride.fromY;
    double du = facing == 0 ? stride.dz() : stride.dx();
    double dv = facing == 1 ? stride.dz() : stride.dy();
    double next = Double.POSITIVE_INFINITY;
    int j = us.length - 1;
    double sideJ = du * (vs[j] - v) - dv * (us[j] - u);
    for (int i = 0; i < us.length; j = i++) {
      // The line of the stride meets an edge whose ends are not on one side of it.
      double sideI = du * (vs[i] - v) - dv * (us[i] - u);
      if (sideI * sideJ <= 0 && sideI != sideJ) {
        double part = ((us[j] - u) * (vs[i] - v) - (vs[j] - v) * (us[i] - u)) / (sideI - sideJ);
        next = part > after && part < next ? part : next;
      }
      sideJ = sideI;
    }
    return next;
  }
}
