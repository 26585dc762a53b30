package dev.sceneflow.model.tiled.map;

import java.util.List;

/**
 * The shape of an object, and where it is.
 *
 * @param origin the point that Tiled gives as its position, and turns it about
 * @param alignment where that point is in its box, in parts of the size
 * @param rotation in degrees, clockwise
 * @param points a polygon's or polyline's, from the origin and before rotation
 */
public record Geometry(
    Shape shape, Point origin, Point size, Point alignment, double rotation, List<Point> points) {

  /** Where a point of the unturned object ends up, given from the top left of its box. */
  public Point place(Point local) {
    return local.minus(size.times(alignment)).turned(rotation).plus(origin);
  }

  /** The middle of its box. A polygon or a polyline has no box, so that is its origin. */
  public Point center() {
    return place(size.half());
  }

  /** The shapes of Tiled. A tile and a text are rectangles. */
  public enum Shape {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT,
    POLYGON,
    POLYLINE
  }
}
