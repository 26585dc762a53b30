package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.Geometry.Shape;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the objects in one file. */
final class ObjectReader {
  /** What an object has that is made from no template. */
  static final MapObject BLANK =
      new MapObject(
          0,
          "",
          "",
          Position.START,
          new Geometry(Shape.RECTANGLE, Point.ZERO, Point.ZERO, Point.ZERO, 0, List.of()),
          null,
          "",
          true,
          1,
          PropertyReader.NONE);

  private static final Pattern BETWEEN_POINTS = Pattern.compile("\\s+");

  private final Tilesets tilesets;
  private final PropertyReader properties;

  ObjectReader(Tilesets tilesets, PropertyReader properties) {
    this.tilesets = tilesets;
    this.properties = properties;
  }

  /** An object as it is written, which holds only what differs from {@code template}. */
  MapObject read(Element element, MapObject template) throws FatalFault {
    Attributes given = new Attributes(element);
    return new MapObject(
        given.count("id", 0),
        given.text("name", template.name()),
        given.type(template.type()),
        element.position(),
        geometry(element, template.geometry()),
        given.cell("gid") == 0 ? template.tile() : tilesets.find(given.cell("gid")),
        element.child("text").map(Element::text).orElse(template.text()),
        given.flag("visible", template.visible()),
        given.number("opacity", template.opacity()),
        properties.inherit(properties.own(element), template.properties()));
  }

  /**
   * An object as its map has it, with what its tile and its class give it.
   *
   * @param tileAlignment where a tile object's origin is, unless its tileset says
   */
  MapObject placed(MapObject object, int number, Point offset, Point tileAlignment)
      throws FatalFault {
    Geometry geometry = object.geometry();
    Point size = geometry.size();
    Point alignment = Point.ZERO;
    String type = object.type();
    Value all = object.properties();
    PlacedTile tile = object.tile();
    if (tile != null) {
      size =
          new Point(
              size.x() == 0 ? tile.size().x() : size.x(),
              size.y() == 0 ? tile.size().y() : size.y());
      alignment = Optional.ofNullable(tile.tileset().alignment()).orElse(tileAlignment);
      type = type.isEmpty() ? tile.tile().type() : type;
      all = properties.inherit(all, tile.tile().own());
    }
    return new MapObject(
        number,
        object.name(),
        type,
        object.position(),
        new Geometry(
            geometry.shape(),
            geometry.origin().plus(offset),
            size,
            alignment,
            geometry.rotation(),
            geometry.points()),
        tile,
        object.text(),
        object.visible(),
        object.opacity(),
        properties.inherit(all, properties.defaults(type, object.position())));
  }

  private static Geometry geometry(Element element, Geometry template) throws FatalFault {
    Shape shape = template.shape();
    List<Point> points = template.points();
    for (Shape candidate : Shape.values()) {
      Element mark = element.child(candidate.name().toLowerCase(Locale.ROOT)).orElse(null);
      if (mark != null) {
        shape = candidate;
        points = points(mark);
      }
    }
    Attributes given = new Attributes(element);
    boolean hasBox = shape != Shape.POINT && shape != Shape.POLYGON && shape != Shape.POLYLINE;
    return new Geometry(
        shape,
        given.point("x", "y", Point.ZERO),
        hasBox ? given.point("width", "height", template.size()) : Point.ZERO,
        Point.ZERO,
        given.number("rotation", template.rotation()),
        points);
  }

  private static List<Point> points(Element shape) throws FatalFault {
    Attributes given = new Attributes(shape);
    List<Point> points = new ArrayList<>();
    for (String pair : BETWEEN_POINTS.split(given.text("points", ""), -1)) {
      int comma = pair.indexOf(',');
      if (comma >= 0) {
        points.add(
            new Point(
                given.number("points", pair.substring(0, comma)),
                given.number("points", pair.substring(comma + 1))));
      } else if (!pair.isEmpty()) {
        throw given.wrong("points", "pairs such as \"0,0 16,8\"");
      }
    }
    return List.copyOf(points);
  }
}
