package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.DefinitionFile.Contour;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import java.util.List;
import org.joml.Vector2d;

/** The flat shapes that stand in for a box's own: polygons, convex or not, and lines. */
final class Contours {
  private final List<Contour> contours;

  Contours(List<Contour> contours) {
    this.contours = contours;
  }

  /** How far a point is from the nearest of them; negative inside one. */
  double distance(double x, double y) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < contours.size(); i++) {
      Contour contour = contours.get(i);
      double nearest = Double.POSITIVE_INFINITY;
      boolean inside = false;
      for (int edge = 0; edge < contour.points().size(); edge++) {
        Vector a = contour.points().get(edge);
        Vector b = endOf(contour, edge);
        nearest = Math.min(nearest, toSegment(x, y, a.x(), a.y(), b.x(), b.y()));
        inside ^=
            (a.y() > y) != (b.y() > y)
                && (side(a.x(), a.y(), b.x(), b.y(), x, y) > 0) == (b.y() > a.y());
      }
      least = Math.min(least, (inside && contour.closed() ? -nearest : nearest) - widthOf(contour));
    }
    return least;
  }

  /** How near a stride comes to any edge; 0 or less if it crosses one. */
  double nearestOn(Stride stride) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < contours.size(); i++) {
      Contour contour = contours.get(i);
      for (int edge = 0; edge < contour.points().size(); edge++) {
        double gap = between(stride, contour.points().get(edge), endOf(contour, edge));
        least = Math.min(least, gap - widthOf(contour));
      }
    }
    return least;
  }

  private static Vector endOf(Contour contour, int edge) {
    boolean isLast = edge + 1 == contour.points().size();
    return contour.points().get(!isLast ? edge + 1 : contour.closed() ? 0 : edge);
  }

  private static double widthOf(Contour contour) {
    return contour.closed() ? 0 : Contour.LINE_WIDTH / 2;
  }

  private static double between(Stride s, Vector a, Vector b) {
    boolean crosses =
        side(a.x(), a.y(), b.x(), b.y(), s.fromX, s.fromY)
                    * side(a.x(), a.y(), b.x(), b.y(), s.toX, s.toY)
                < 0
            && side(s.fromX, s.fromY, s.toX, s.toY, a.x(), a.y())
                    * side(s.fromX, s.fromY, s.toX, s.toY, b.x(), b.y())
                < 0;
    if (crosses) {
      return 0;
    }
    return Math.min(
        Math.min(
            toSegment(s.fromX, s.fromY, a.x(), a.y(), b.x(), b.y()),
            toSegment(s.toX, s.toY, a.x(), a.y(), b.x(), b.y())),
        Math.min(
            toSegment(a.x(), a.y(), s.fromX, s.fromY, s.toX, s.toY),
            toSegment(b.x(), b.y(), s.fromX, s.fromY, s.toX, s.toY)));
  }

  /** Its sign tells on which side of the line from a to b a point is. */
  private static double side(double ax, double ay, double bx, double by, double x, double y) {
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  }

  private static double toSegment(double x, double y, double ax, double ay, double bx, double by) {
    double dx = bx - ax;
    double dy = by - ay;
    double squared = dx * dx + dy * dy;
    double part =
        squared == 0 ? 0 : Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / squared));
    return Vector2d.length(x - ax - part * dx, y - ay - part * dy);
  }
}
