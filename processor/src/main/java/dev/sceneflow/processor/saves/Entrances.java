package dev.sceneflow.processor.saves;

import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The objects at which doors let a scene be entered. A save keeps such an id as an argument. */
final class Entrances {
  private final PlaceMap places;
  private final Map<String, SortedMap<String, SortedSet<String>>> byScene = new HashMap<>();

  Entrances(TransitionTable table, PlaceMap places) {
    this.places = places;
    table.scenes().stream()
        .flatMap(scene -> places.of(scene.name()).stream())
        .flatMap(place -> place.doors().stream())
        .forEach(door -> add(door.link()));
  }

  /** The ids by place. */
  SortedMap<String, SortedSet<String>> usedInto(String scene) {
    return byScene.getOrDefault(scene, Collections.emptySortedMap());
  }

  /** False too if the place's file is not at hand. */
  boolean isMissing(PlaceName place, String id) {
    return places.find(place).filter(found -> !found.objects().contains(id)).isPresent();
  }

  private void add(Link link) {
    for (ValueCodec.Entrance entrance : link.arguments().entrances()) {
      byScene
          .computeIfAbsent(link.transition().to().orElseThrow(), scene -> new TreeMap<>())
          .computeIfAbsent(entrance.place().place(), place -> new TreeSet<>())
          .add(entrance.id().text());
    }
  }
}
