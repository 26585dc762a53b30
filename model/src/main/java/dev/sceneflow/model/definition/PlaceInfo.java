package dev.sceneflow.model.definition;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.value.PlaceName;
import java.util.List;

/**
 * What the flow's graph knows of one place.
 *
 * @param objects the ids of its objects
 */
public record PlaceInfo(String scene, PlaceName name, List<String> objects, List<Door> doors) {
  public static String noSuchEntrance(String place, String id, List<String> objects) {
    return "The place "
        + Spelling.quote(place)
        + " has no object with the id "
        + Spelling.quote(id)
        + " to enter at."
        + (objects.isEmpty() ? " Add one." : Spelling.suggest(id, objects));
  }

  /** A trigger that fires a transition. Its id may be empty. */
  public record Door(String id, Link link) {}
}
