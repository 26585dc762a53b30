package dev.sceneflow.model.runs;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.value.PlaceName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A game's places. A scene has none here if its files are not at hand, or have faults. */
public final class PlaceMap {
  public static final PlaceMap NONE = new PlaceMap(List.of());

  private final Map<PlaceName, PlaceInfo> byName = new LinkedHashMap<>();
  private final Map<String, List<PlaceInfo>> byScene = new HashMap<>();

  public PlaceMap(Collection<PlaceInfo> places) {
    for (PlaceInfo place : places) {
      byName.put(place.name(), place);
      byScene.computeIfAbsent(place.scene(), scene -> new ArrayList<>()).add(place);
    }
  }

  /** That of a running game's table, which is read when it is first asked for. */
  public static PlaceMap behind(PlaceMapHolder table) {
    synchronized (table) {
      PlaceMap places = table.reader.get();
      table.reader = () -> places;
      return places;
    }
  }

  /** Says how to read the places of a table that has yet to be handed out. */
  public static void putBehind(PlaceMapHolder table, Supplier<PlaceMap> reader) {
    table.reader = reader;
  }

  public List<PlaceInfo> of(String scene) {
    return byScene.getOrDefault(scene, List.of());
  }

  public Optional<PlaceInfo> find(PlaceName name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** The ids of a place's objects, with those first that some door leads to. */
  public List<String> entrancesOf(PlaceName name) {
    List<String> objects = find(name).map(PlaceInfo::objects).orElse(List.of());
    Set<String> used =
        byName.values().stream()
            .flatMap(place -> place.doors().stream())
            .flatMap(door -> door.link().arguments().entrances().stream())
            .filter(entrance -> entrance.place().equals(name))
            .map(entrance -> entrance.id().text())
            .collect(toSet());
    return objects.stream()
        .sorted(Comparator.comparing(id -> !used.contains(id)))
        .collect(toImmutableList());
  }
}
