package dev.sceneflow.model.runs;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.runs.Move.Means;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.value.PlaceName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A flow's graph. */
public final class Spots {
  private final TransitionTable table;
  private final Map<String, Spot> scenes = new LinkedHashMap<>();
  private final Map<String, Map<String, Spot>> places = new HashMap<>();
  private final Set<String> withGlobalNavigator = new HashSet<>();

  private Spots(TransitionTable table) {
    this.table = table;
    table.scenes().forEach(scene -> scenes.put(scene.name(), new Spot(scene, null)));
  }

  /** The graph as it is drawn, in which any scene can take any of its transitions. */
  public static Spots declared(TransitionTable table) {
    Spots spots = new Spots(table);
    spots.scenes.values().forEach(spot -> spots.addAll(spot, Means.NAVIGATOR));
    return spots;
  }

  /** The graph as it is played. */
  public static Spots played(TransitionTable table, PlaceMap places, Mentions mentions) {
    return new Spots(table).play(places, mentions, false);
  }

  /** The same, with {@link Means#ASSUMED} steps. */
  public static Spots checked(TransitionTable table, PlaceMap places, Mentions mentions) {
    return new Spots(table).play(places, mentions, true);
  }

  public TransitionTable table() {
    return table;
  }

  public Spot of(String scene) {
    return requireNonNull(scenes.get(scene), scene);
  }

  /** That of a place, or else of its scene. */
  public Spot of(String scene, String place) {
    return places.getOrDefault(scene, Map.of()).getOrDefault(place, of(scene));
  }

  /** Those in which a visit to the scene can be. */
  public Collection<Spot> within(String scene) {
    Map<String, Spot> own = places.get(scene);
    return own == null ? List.of(of(scene)) : own.values();
  }

  /** Whether global transitions are ways out of this scene. */
  public boolean hasGlobalNavigator(SceneInfo scene) {
    return withGlobalNavigator.contains(scene.name());
  }

  /** A transition as code fires it. */
  public Step call(TransitionInfo transition) {
    return step(transition, Means.NAVIGATOR, List.of());
  }

  Step step(TransitionInfo transition, Means means, List<Step> waitsFor) {
    return new Step(transition, means, transition.to().map(this::of).orElse(null), null, waitsFor);
  }

  private Spots play(PlaceMap known, Mentions mentions, boolean assuming) {
    table.scenes().forEach(scene -> addPlaces(scene, known.of(scene.name()), mentions));
    List<Spot> all = new ArrayList<>();
    for (SceneInfo scene : table.scenes()) {
      if (reachesGlobals(table, scene)) {
        withGlobalNavigator.add(scene.name());
      }
      // Triggers that cannot be read may fire anything.
      boolean unread = scene.definitions().isPresent() && known.of(scene.name()).isEmpty();
      for (Spot spot : within(scene.name())) {
        spot.place().ifPresent(place -> place.doors().forEach(door -> addDoor(spot, door)));
        for (TransitionInfo way : table.from(scene.name())) {
          if (unread
              || (scene.takesNavigator() && way.condition().isEmpty() && mentions.calls(way))) {
            spot.moves.add(call(way));
          }
        }
        if (assuming && hasNothing(spot)) {
          addAll(spot, Means.ASSUMED);
        }
        all.add(spot);
      }
      if (places.containsKey(scene.name())) {
        all.add(of(scene.name()));
      }
    }
    new Timers(this).addTo(all);
    return this;
  }

  /** Places differ only by their doors, so a scene that has none is judged as a whole. */
  private void addPlaces(SceneInfo scene, List<PlaceInfo> own, Mentions mentions) {
    if (own.stream().allMatch(place -> place.doors().isEmpty())) {
      return;
    }
    Map<String, Spot> spots = new LinkedHashMap<>();
    for (PlaceInfo place : likeliestStartFirst(own, mentions)) {
      Spot spot = new Spot(scene, place);
      spots.put(place.name().place(), spot);
      of(scene.name()).moves.add(new Move.Choice(spot));
    }
    places.put(scene.name(), spots);
  }

  private static List<PlaceInfo> likeliestStartFirst(List<PlaceInfo> places, Mentions mentions) {
    Set<PlaceName> behindADoor =
        places.stream()
            .flatMap(place -> place.doors().stream())
            .flatMap(door -> door.link().places().stream())
            .collect(toSet());
    return places.stream()
        .sorted(
            Comparator.comparing((PlaceInfo place) -> !mentions.names(place))
                .thenComparing(place -> behindADoor.contains(place.name()))
                .thenComparing(place -> -place.doors().size()))
        .collect(toImmutableList());
  }

  private void addDoor(Spot from, PlaceInfo.Door door) {
    TransitionInfo way = door.link().transition();
    // A walk leaves some transitions out of its table.
    if (table.from(from.scene().name()).contains(way)) {
      from.moves.add(
          new Step(
              way, Means.DOOR, way.to().map(to -> behind(door, to)).orElse(null), door, List.of()));
    }
  }

  private Spot behind(PlaceInfo.Door door, String scene) {
    return within(scene)
        .iterator()
        .next()
        .place()
        .flatMap(any -> door.link().placeOf(any.name().type()))
        .map(passed -> of(scene, passed.place()))
        .orElse(of(scene));
  }

  private boolean hasNothing(Spot spot) {
    return spot.moves.isEmpty()
        && spot.place().isEmpty()
        && !hasGlobalNavigator(spot.scene())
        && table.from(spot.scene().name()).stream().noneMatch(Timers::isAutomatic);
  }

  private void addAll(Spot spot, Means means) {
    table.from(spot.scene().name()).forEach(way -> spot.moves.add(step(way, means, List.of())));
  }

  /**
   * Whether global transitions are ways out of this scene: it takes the {@code GlobalNavigator}, or
   * a group around it does, or a layer that runs with it. The failure scene cannot count on a
   * game-wide layer, which rests if it is what failed.
   */
  public static boolean reachesGlobals(TransitionTable table, SceneInfo scene) {
    if (table.globals().isEmpty()) {
      return false;
    }
    List<GroupInfo> around = table.groupsAround(scene.name());
    return scene.takesGlobalNavigator()
        || around.stream().anyMatch(GroupInfo::takesGlobalNavigator)
        || table.layers().stream()
            .filter(LayerInfo::takesGlobalNavigator)
            .anyMatch(
                layer ->
                    layer
                        .group()
                        .map(home -> around.stream().anyMatch(group -> group.name().equals(home)))
                        .orElse(!scene.failure()));
  }
}
