package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.MapLayer.Style;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Reads one map. */
public final class MapReader {
  static final List<String> LAYERS = List.of("layer", "objectgroup", "imagelayer", "group");

  private final String file;
  private final SharedFiles shared;
  private final Faults faults;
  private final PropertyReader properties;
  private final GridReader grids;
  private final List<MapLayer> layers = new ArrayList<>();
  private final Set<String> reported = new HashSet<>();
  private final Set<Integer> numbers = new HashSet<>();
  private final Tilesets tilesets;
  private final Point tileAlignment;
  private int spareNumber;

  private MapReader(Element map, String file, SharedFiles shared, Faults faults) throws FatalFault {
    this.file = file;
    this.shared = shared;
    this.faults = faults;
    grids = new GridReader(new Attributes(map).flag("infinite", false));
    properties = new PropertyReader(file, shared.classes());
    NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    for (Element tileset : map.children("tileset")) {
      byFirstId.put(
          new Attributes(tileset).positive("firstgid"),
          orElse(Tileset.EMPTY, () -> shared.tileset(tileset, file, properties)));
    }
    tilesets = new Tilesets(byFirstId);
    tileAlignment = new Point(map.get("orientation").equals("isometric") ? 0.5 : 0, 1);
    spareNumber = highestNumber(map) + 1;
  }

  /**
   * Reads any bytes. A tileset or a template that cannot be read is added to {@code faults} and
   * left out, so that the rest can still be checked.
   *
   * @param file the map's path from the class path's root
   */
  public static TiledMap read(byte[] bytes, String file, SharedFiles shared, Faults faults)
      throws FatalFault {
    Element map = Documents.parse(bytes, "map");
    return new MapReader(map, file, shared, faults).map(map);
  }

  private TiledMap map(Element map) throws FatalFault {
    Attributes given = new Attributes(map);
    addLayers(map, List.of(), Style.PLAIN);
    return new TiledMap(
        file,
        given.text("orientation", "orthogonal"),
        given.flag("infinite", false),
        given.count("width", 0),
        given.count("height", 0),
        given.positive("tilewidth"),
        given.positive("tileheight"),
        given.text("renderorder", "right-down"),
        given.color("backgroundcolor", 0),
        given.point("parallaxoriginx", "parallaxoriginy", Point.ZERO),
        properties.withDefaults(map, map.get("class")),
        tilesets,
        List.copyOf(layers));
  }

  private void addLayers(Element parent, List<String> groups, Style inherited) throws FatalFault {
    for (Element layer : parent.children()) {
      if (!LAYERS.contains(layer.name())) {
        continue;
      }
      Style style = style(layer).within(inherited);
      String name = layer.get("name");
      if (layer.name().equals("group")) {
        List<String> deeper = new ArrayList<>(groups);
        deeper.add(name);
        addLayers(layer, List.copyOf(deeper), style);
      } else {
        Value own = properties.withDefaults(layer, layer.get("class"));
        layers.add(new MapLayer(name, groups, layer.position(), style, own, content(layer, style)));
      }
    }
  }

  private static Style style(Element layer) throws FatalFault {
    Attributes given = new Attributes(layer);
    return new Style(
        given.point("offsetx", "offsety", Point.ZERO),
        given.point("parallaxx", "parallaxy", Style.PLAIN.parallax()),
        given.number("opacity", 1),
        given.flag("visible", true),
        // Tiled ignores a tint that has no #.
        given.text("tintcolor", "").startsWith("#")
            ? given.color("tintcolor", -1)
            : Style.PLAIN.tint());
  }

  private MapLayer.Content content(Element layer, Style style) throws FatalFault {
    Attributes given = new Attributes(layer);
    return switch (layer.name()) {
      case "layer" -> {
        // To pass over a JSON layer of another type could lose a wall or a door.
        if (!given.text("type", "tilelayer").equals("tilelayer")) {
          throw given.wrong("type", "tilelayer, objectgroup, imagelayer or group");
        }
        yield grids.read(layer);
      }
      case "objectgroup" ->
          new MapLayer.ObjectGroup(
              objects(layer, style.offset()), !layer.get("draworder").equals("index"));
      default ->
          new MapLayer.Backdrop(
              ImageReference.in(layer, file),
              given.flag("repeatx", false),
              given.flag("repeaty", false));
    };
  }

  private List<MapObject> objects(Element layer, Point offset) throws FatalFault {
    ObjectReader reader = new ObjectReader(tilesets, properties);
    List<MapObject> objects = new ArrayList<>();
    for (Element element : layer.children("object")) {
      MapObject object =
          reader.read(element, orElse(ObjectReader.BLANK, () -> shared.template(element, file)));
      // A merge can leave two objects with one id, and a script may write none.
      boolean isFree = object.number() > 0 && numbers.add(object.number());
      objects.add(
          reader.placed(object, isFree ? object.number() : spareNumber++, offset, tileAlignment));
    }
    return List.copyOf(objects);
  }

  private static int highestNumber(Element element) throws FatalFault {
    int highest = element.name().equals("object") ? new Attributes(element).count("id", 0) : 0;
    for (Element child : element.children()) {
      highest = Math.max(highest, highestNumber(child));
    }
    return highest;
  }

  private <T> T orElse(T standIn, Reading<T> reading) {
    try {
      return reading.read();
    } catch (FatalFault e) {
      if (reported.add(e.fault().message())) {
        faults.add(e.fault());
      }
      return standIn;
    }
  }

  private interface Reading<T> {
    T read() throws FatalFault;
  }
}
