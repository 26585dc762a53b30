package dev.sceneflow.model.tiled;

import dev.sceneflow.model.TiledMapsInfo.Door;
import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.definition.DoorProperties;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.CustomProperties;
import dev.sceneflow.model.tiled.map.MapObject;
import java.util.List;
import java.util.Optional;

/** Tells which objects are doors, and what they fire. */
final class DoorRules {
  private static final Door ANY_WITH_A_TRANSITION = new Door("", "", List.of());

  private final List<Door> doors;

  DoorRules(List<Door> doors) {
    this.doors = doors;
  }

  Optional<Door> of(MapObject object) {
    if (doors.isEmpty()) {
      return ownTransition(object).map(named -> ANY_WITH_A_TRANSITION);
    }
    return doors.stream().filter(door -> door.type().equalsIgnoreCase(object.type())).findFirst();
  }

  static TriggerEntry trigger(Door door, MapObject object, BoxEntry box) {
    return new TriggerEntry(
        box,
        door.transition().isEmpty()
            ? ownTransition(object).orElse(null)
            : Value.scalar(Value.Kind.TEXT, object.position(), door.transition()),
        object.properties(),
        new DoorProperties(
            "The door " + object.describe() + ": ", DoorProperties.parse(door.args())));
  }

  /** A class may give each of its objects this property, with nothing in it. */
  private static Optional<Value> ownTransition(MapObject object) {
    return CustomProperties.find(object.properties(), "transition")
        .filter(name -> !name.text().trim().isEmpty());
  }
}
