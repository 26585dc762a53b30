package dev.sceneflow.model.definition;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.stream.Collectors.joining;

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
    String namesakes =
        objects.stream()
            .filter(other -> !id.isEmpty() && other.startsWith(id + "#"))
            .limit(5)
            .map(other -> other.substring(id.length() + 1))
            .collect(joining(", "));
    if (!namesakes.isEmpty()) {
      return "The place "
          + Spelling.quote(place)
          + " has several objects named "
          + Spelling.quote(id)
          + " (ids "
          + namesakes
          + "). Keep that name for the one to enter at.";
    }
    List<String> named =
        objects.stream().filter(other -> !other.matches("\\d+")).collect(toImmutableList());
    return "The place "
        + Spelling.quote(place)
        + " has no object with the id "
        + Spelling.quote(id)
        + " to enter at."
        + (objects.isEmpty()
            ? " Add one."
            : Spelling.suggest(id, named.isEmpty() ? objects : named));
  }

  /**
   * A trigger that fires a transition. Its id may be empty, as may the {@code subject} that starts
   * a message about it.
   */
  public record Door(String id, String subject, Link link) {}
}
