package dev.sceneflow.model.tiled;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Labels;
import dev.sceneflow.model.definition.DefinitionFile.ObjectEntry;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.CustomProperties;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map as a place: its objects are entities and triggers, and its solid layers are boxes. */
final class MapPlace {
  private final TiledMap map;
  private final DoorRules doors;
  private final Map<Integer, String> ids;
  private final List<ObjectEntry> objects = new ArrayList<>();
  private final List<TriggerEntry> triggers = new ArrayList<>();
  private final List<MapObject> solidObjects = new ArrayList<>();
  private final List<MapLayer> solidLayers = new ArrayList<>();
  private final Boxes boxes = new Boxes();

  MapPlace(TiledMap map, TiledMapsInfo rules, Faults faults) throws FatalFault {
    this.map = map;
    doors = new DoorRules(rules.doors());
    ids = ids();
    for (MapLayer layer : map.layers()) {
      boolean solid = rules.solid().stream().anyMatch(layer::answersTo);
      if (solid && !map.isOrthogonal()) {
        faults.add(Fault.Kind.DEFINITION_VALUE, layer.position(), () -> cannotBlock(layer));
      } else if (solid) {
        solidLayers.add(layer);
      }
      for (MapObject object : layer.objects()) {
        add(object, solid);
      }
    }
  }

  TiledMap map() {
    return map;
  }

  /** All that the checks need. */
  DefinitionFile doorsAndObjects() {
    return place(List.of(), null);
  }

  DefinitionFile whole() throws FatalFault {
    List<BoxEntry> solids = new ArrayList<>();
    for (MapLayer layer : solidLayers) {
      if (layer.content() instanceof TileGrid grid) {
        solids.addAll(new SolidTiles(map, layer, grid, boxes).boxes());
      }
    }
    for (MapObject object : solidObjects) {
      solids.add(boxes.solid(labels(object), object));
    }
    return place(solids, new DefinitionFile.Tiles(map, ids));
  }

  private DefinitionFile place(List<BoxEntry> solids, DefinitionFile.@Nullable Tiles tiles) {
    String name = CustomProperties.find(map.properties(), "name").map(Value::text).orElse("");
    return new DefinitionFile(name, map.properties(), objects, solids, List.of(), triggers, tiles);
  }

  private void add(MapObject object, boolean solid) throws FatalFault {
    TiledMapsInfo.Door door = doors.of(object).orElse(null);
    if (door != null) {
      triggers.add(DoorRules.trigger(door, object, boxes.around(labels(object), object)));
    } else if (solid) {
      solidObjects.add(object);
    }
    // An entrance may be any object that has a name.
    if (door != null || !solid || !object.name().isEmpty()) {
      objects.add(
          new ObjectEntry(
              labels(object),
              Boxes.vector(object.geometry().center()),
              String.valueOf(object.number())));
    }
  }

  private Labels labels(MapObject object) {
    return new Labels(requireNonNull(ids.get(object.number())), object.type(), object.properties());
  }

  /**
   * An object's id is its name, if no other has that name, or only doors do. Otherwise Tiled's id
   * is added, as in {@code guard#12}.
   */
  private Map<Integer, String> ids() {
    Map<String, List<MapObject>> byName = new HashMap<>();
    for (MapLayer layer : map.layers()) {
      for (MapObject object : layer.objects()) {
        byName.computeIfAbsent(object.name(), name -> new ArrayList<>()).add(object);
      }
    }
    Map<Integer, String> ids = new HashMap<>();
    byName.forEach(
        (name, namesakes) -> {
          namesakes.forEach(object -> ids.put(object.number(), name + "#" + object.number()));
          if (namesakes.size() > 1) {
            namesakes.removeIf(object -> doors.of(object).isPresent());
          }
          if (namesakes.size() == 1 && !name.isEmpty()) {
            ids.put(namesakes.get(0).number(), name);
          }
        });
    return ids;
  }

  private String cannotBlock(MapLayer layer) {
    return "The layer "
        + Spelling.quote(layer.name())
        + " is solid, but blocking is not supported in a map whose orientation is "
        + Spelling.quote(map.orientation())
        + ". Make the map orthogonal, or take the layer out of @TiledMaps(solid).";
  }
}
