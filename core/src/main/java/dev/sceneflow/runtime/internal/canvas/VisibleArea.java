package dev.sceneflow.runtime.internal.canvas;

import org.joml.Matrix3x2fc;

/** Works out what of a canvas can be seen, in the coordinates that its pen has now. */
final class VisibleArea {
  private VisibleArea() {}

  /** Narrows {@code edges}, which are left, top, right and bottom, to those around a clip. */
  static void narrow(float[] edges, Matrix3x2fc now, Pen.Clip clip) {
    double determinant = (double) now.m00() * now.m11() - (double) now.m01() * now.m10();
    Matrix3x2fc then = clip.transform();
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;
    for (int corner = 0; corner < 4; corner++) {
      double u = clip.x() + (corner % 2 == 0 ? 0 : clip.width());
      double v = clip.y() + (corner < 2 ? 0 : clip.height());
      double dx = then.m00() * u + then.m10() * v + then.m20() - now.m20();
      double dy = then.m01() * u + then.m11() * v + then.m21() - now.m21();
      // Scaled to nothing, it shows nothing.
      double x = determinant == 0 ? 0 : (dx * now.m11() - dy * now.m10()) / determinant;
      double y = determinant == 0 ? 0 : (dy * now.m00() - dx * now.m01()) / determinant;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    edges[0] = (float) Math.max(edges[0], left);
    edges[1] = (float) Math.max(edges[1], top);
    edges[2] = (float) Math.min(edges[2], right);
    edges[3] = (float) Math.min(edges[3], bottom);
  }
}
