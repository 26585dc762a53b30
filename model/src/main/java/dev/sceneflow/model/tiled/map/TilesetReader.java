package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.tiled.map.Tileset.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a tileset, which is a file of its own or a part of a map. */
final class TilesetReader {
  private final String file;
  private final PropertyReader properties;

  TilesetReader(String file, PropertyReader properties) {
    this.file = file;
    this.properties = properties;
  }

  Tileset read(Element tileset) throws FatalFault {
    Attributes given = new Attributes(tileset);
    Map<Integer, Tile> tiles = new HashMap<>();
    for (Element tile : tileset.children("tile")) {
      tiles.put(new Attributes(tile).count("id", 0), tile(tile));
    }
    ImageReference image = ImageReference.in(tileset, file);
    Element offset = tileset.child("tileoffset").orElse(null);
    return new Tileset(
        image == null
            ? null
            : new Tileset.Sheet(
                image,
                given.positive("tilewidth"),
                given.positive("tileheight"),
                given.count("margin", 0),
                given.count("spacing", 0)),
        offset == null ? Point.ZERO : new Attributes(offset).point("x", "y", Point.ZERO),
        alignment(tileset.get("objectalignment")),
        tileset.get("tilerendersize").equals("grid"),
        tileset.get("fillmode").equals("preserve-aspect-fit"),
        tiles);
  }

  /** The names run from {@code topleft} through {@code center} to {@code bottomright}. */
  private static @Nullable Point alignment(String name) {
    if (name.isEmpty() || name.equals("unspecified")) {
      return null;
    }
    return new Point(
        name.endsWith("left") ? 0 : name.endsWith("right") ? 1 : 0.5,
        name.startsWith("top") ? 0 : name.startsWith("bottom") ? 1 : 0.5);
  }

  private Tile tile(Element tile) throws FatalFault {
    Attributes given = new Attributes(tile);
    ImageReference image = ImageReference.in(tile, file);
    List<Tileset.Frame> frames = new ArrayList<>();
    for (Element frame : grandchildren(tile, "animation", "frame")) {
      Attributes step = new Attributes(frame);
      frames.add(new Tileset.Frame(step.count("tileid", 0), step.count("duration", 0)));
    }
    List<MapObject> shapes = new ArrayList<>();
    for (Element shape : grandchildren(tile, "objectgroup", "object")) {
      shapes.add(new ObjectReader(Tilesets.NONE, properties).read(shape, ObjectReader.BLANK));
    }
    return new Tile(
        given.type(""),
        properties.own(tile),
        properties.withDefaults(tile, given.type("")),
        image,
        image == null
            ? Region.EMPTY
            : new Region(
                given.count("x", 0),
                given.count("y", 0),
                given.count("width", image.width()),
                given.count("height", image.height())),
        frames,
        shapes);
  }

  private static List<Element> grandchildren(Element element, String child, String name) {
    return element.child(child).map(found -> found.children(name)).orElse(List.of());
  }
}
