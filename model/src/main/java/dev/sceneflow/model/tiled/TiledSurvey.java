package dev.sceneflow.model.tiled;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.DoorProperties;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.SharedFiles;
import dev.sceneflow.model.tiled.map.TiledMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads all the maps of one folder for their checks. It reads what they share once, and keeps none
 * of their tiles.
 */
public final class TiledSurvey extends TiledFormat {
  private final Set<String> layers = new TreeSet<>();
  private final Set<String> types = new TreeSet<>();
  private final Map<TiledMapsInfo.Door, List<Value>> doorProperties = new HashMap<>();
  private final List<Slip> slips = new ArrayList<>();
  private @Nullable SharedFiles shared;

  public TiledSurvey(TiledMapsInfo rules) {
    super(rules);
  }

  /** The format for one such reading of a scene's folder. */
  public static PlaceFormat forChecksOf(SceneInfo scene) {
    return scene.tiledMaps().<PlaceFormat>map(TiledSurvey::new).orElse(JSON);
  }

  /** The names of the layers and groups in the maps so far. */
  public Set<String> layers() {
    return layers;
  }

  /** The classes of their objects. */
  public Set<String> types() {
    return types;
  }

  /** Whether there are several such doors, and none has the property. */
  public boolean noneHas(TiledMapsInfo.Door door, String property) {
    List<Value> all = doorProperties.getOrDefault(door, List.of());
    return all.size() > 1
        && all.stream().noneMatch(properties -> DoorProperties.mentions(properties, property));
  }

  /** What looks like a door or a solid layer, and is none. */
  public List<Slip> slips() {
    return slips;
  }

  @Override
  SharedFiles sharedFiles(Resources resources) {
    if (shared == null) {
      shared = super.sharedFiles(resources);
    }
    return shared;
  }

  @Override
  DefinitionFile place(MapPlace place) {
    for (MapLayer layer : place.map().layers()) {
      layers.add(layer.name());
      layers.addAll(layer.groups());
      layer.objects().forEach(object -> survey(object, place.map()));
    }
    for (String solid : rules.solid()) {
      if (place.map().layers().stream().noneMatch(layer -> layer.answersTo(solid))) {
        place.map().layers().stream()
            .filter(layer -> isNear(layer.name(), solid))
            .forEach(
                layer ->
                    slips.add(
                        new Slip(
                            place.map().resource(),
                            layer.position(),
                            "The layer "
                                + Spelling.quote(layer.name())
                                + " does not block. Did you mean "
                                + Spelling.quote(solid)
                                + ", which this map lacks?")));
      }
    }
    types.remove("");
    return place.doorsAndObjects();
  }

  private void survey(MapObject object, TiledMap map) {
    types.add(object.type());
    Optional<TiledMapsInfo.Door> own = new DoorRules(rules.doors()).of(object);
    own.ifPresent(
        door ->
            doorProperties
                .computeIfAbsent(door, unused -> new ArrayList<>())
                .add(object.properties()));
    for (TiledMapsInfo.Door door :
        own.isPresent() ? List.<TiledMapsInfo.Door>of() : rules.doors()) {
      Collection<String> needed = DoorProperties.parse(door.args()).values();
      boolean equipped =
          !object.properties().members().isEmpty()
              && needed.stream()
                  .allMatch(name -> DoorProperties.mentions(object.properties(), name));
      if (equipped
          && (object.type().isEmpty() ? !needed.isEmpty() : isNear(object.type(), door.type()))) {
        slips.add(
            new Slip(
                map.resource(),
                object.position(),
                "The object "
                    + object.describe()
                    + " is no door. Did you mean its class to be "
                    + Spelling.quote(door.type())
                    + "?"));
      }
    }
  }

  private static boolean isNear(String name, String wanted) {
    return Names.nearest(name, List.of(wanted)).isPresent();
  }

  /** A likely mistake in one map, which may also be meant. */
  public record Slip(String resource, Position position, String message) {}
}
