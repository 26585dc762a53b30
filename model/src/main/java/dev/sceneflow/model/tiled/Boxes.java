package dev.sceneflow.model.tiled;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Contour;
import dev.sceneflow.model.definition.DefinitionFile.Labels;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.tiled.map.Allowance;
import dev.sceneflow.model.tiled.map.Geometry;
import dev.sceneflow.model.tiled.map.Geometry.Shape;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.Point;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes the boxes of one map's doors and solids, with contours where they are no rectangles. */
final class Boxes {
  /** Tiled allows a side of 0, and a box does not. */
  private static final double THINNEST = 1;

  /** So many edges stay within half a percent of a circle's radius. */
  private static final int EDGES_OF_A_QUARTER = 8;

  private static final int MAX_CORNERS = 1_000_000;

  private final Allowance corners =
      new Allowance(
          MAX_CORNERS, "The solid shapes and doors of a map may have %d corners. Split this map.");

  static Vector vector(Point point) {
    return new Vector((float) point.x(), (float) point.y(), 0, 2);
  }

  /** An object in its own shape. */
  BoxEntry around(Labels labels, MapObject object) throws FatalFault {
    Geometry geometry = object.geometry();
    return geometry.shape() == Shape.RECTANGLE || pointsOf(geometry).isEmpty()
        ? rectangle(
            labels, geometry.center(), geometry.size(), geometry.rotation(), object.position())
        : shaped(labels, List.of(object), UnaryOperator.identity(), object.position());
  }

  /**
   * Like {@link #around}, but a tile object blocks by its tile's collision shapes, if it has any.
   */
  BoxEntry solid(Labels labels, MapObject object) throws FatalFault {
    PlacedTile tile = object.tile();
    Geometry geometry = object.geometry();
    return tile == null || tile.tile().shapes().isEmpty()
        ? around(labels, object)
        : shaped(
            labels,
            tile.tile().shapes(),
            point -> geometry.place(tile.shown(point, geometry.size())),
            object.position());
  }

  BoxEntry rectangle(Labels labels, Point center, Point size, double degrees, Position source)
      throws FatalFault {
    corners.spend(4, source);
    return box(labels, center, size, degrees, List.of());
  }

  /** The upright box around some shapes, whose points {@code toMap} moves. */
  BoxEntry shaped(
      Labels labels, List<MapObject> shapes, UnaryOperator<Point> toMap, Position source)
      throws FatalFault {
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    List<Contour> contours = new ArrayList<>();
    for (MapObject shape : shapes) {
      Geometry geometry = shape.geometry();
      List<Point> local = pointsOf(geometry);
      corners.spend(Math.max(4, local.size()), source);
      List<Vector> points = new ArrayList<>();
      for (Point point : local.isEmpty() ? List.of(Point.ZERO) : local) {
        Point placed = toMap.apply(geometry.place(point));
        xs.accept(placed.x());
        ys.accept(placed.y());
        points.add(vector(placed));
      }
      contours.add(new Contour(points, geometry.shape() != Shape.POLYLINE && points.size() > 2));
    }
    Point center = new Point((xs.getMin() + xs.getMax()) / 2, (ys.getMin() + ys.getMax()) / 2);
    Point size = new Point(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    if (contours.stream().anyMatch(contour -> !contour.closed())) {
      size = size.plus(new Point(Contour.LINE_WIDTH, Contour.LINE_WIDTH));
    }
    Geometry first = shapes.get(0).geometry();
    boolean fillsBox =
        shapes.size() == 1
            && first.shape() == Shape.RECTANGLE
            && first.rotation() == 0
            && isUpright(contours.get(0).points());
    return box(labels, center, size, 0, fillsBox ? List.of() : contours);
  }

  private static boolean isUpright(List<Vector> rectangle) {
    return rectangle.get(0).x() == rectangle.get(1).x()
        || rectangle.get(0).y() == rectangle.get(1).y();
  }

  private static BoxEntry box(
      Labels labels, Point center, Point size, double degrees, List<Contour> contours) {
    Point sides =
        new Point(Math.max(THINNEST, Math.abs(size.x())), Math.max(THINNEST, Math.abs(size.y())));
    return new BoxEntry(
        labels, vector(center), vector(sides), new Vector(0, 0, (float) degrees, 3), contours);
  }

  private static List<Point> pointsOf(Geometry geometry) {
    Point size = geometry.size();
    double radius = Math.min(size.x(), size.y()) / 2;
    return switch (geometry.shape()) {
      case RECTANGLE -> List.of(Point.ZERO, new Point(size.x(), 0), size, new Point(0, size.y()));
      case ELLIPSE -> rounded(size, size.half());
      case CAPSULE -> rounded(size, new Point(radius, radius));
      case POINT, POLYGON, POLYLINE -> geometry.points();
    };
  }

  /** A rectangle with a quarter of an ellipse for each corner. */
  private static List<Point> rounded(Point size, Point radii) {
    List<Point> points = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      Point center =
          new Point(
              quarter == 0 || quarter == 3 ? size.x() - radii.x() : radii.x(),
              quarter < 2 ? size.y() - radii.y() : radii.y());
      for (int i = 0; i <= EDGES_OF_A_QUARTER; i++) {
        double degrees = 90 * (quarter + (double) i / EDGES_OF_A_QUARTER);
        points.add(new Point(1, 0).turned(degrees).times(radii).plus(center));
      }
    }
    return points;
  }
}
