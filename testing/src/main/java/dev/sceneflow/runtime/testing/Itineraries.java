package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.ShortestRuns;
import dev.sceneflow.model.runs.Situation;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
import dev.sceneflow.model.runs.Trail;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Plans a walk's paths through what the game itself can fire, less the transitions that it skips.
 */
final class Itineraries {
  private final Wiring wiring;
  private final TransitionTable table;
  private final Spots spots;
  private final ShortestRuns runs;
  private final ShortestRuns runsWithoutSkipping;

  Itineraries(Wiring wiring, List<String> skipped) {
    TransitionTable whole = wiring.table();
    skipped.forEach(name -> named(name, whole.transitions()));
    this.wiring = wiring;
    table =
        TransitionTable.of(
            whole.scenes(),
            whole.groups(),
            whole.layers(),
            whole.transitions().stream()
                .filter(each -> !skipped.contains(each.toString()))
                .toList());
    spots = Spots.played(table, PlaceMap.behind(whole), Mentions.UNKNOWN);
    runs = ShortestRuns.of(spots);
    runsWithoutSkipping =
        ShortestRuns.of(Spots.played(whole, PlaceMap.behind(whole), Mentions.UNKNOWN));
  }

  private static TransitionInfo named(String name, List<TransitionInfo> candidates) {
    List<String> names = candidates.stream().map(TransitionInfo::toString).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "There is no transition \"" + name + "\" to take." + Names.didYouMean(name, names));
    }
    return candidates.get(names.indexOf(name));
  }

  Spots spots() {
    return spots;
  }

  Spot initial() {
    return spots.of(
        table
            .initial()
            .orElseThrow(
                () -> new IllegalArgumentException("The flow has no initial scene to walk from."))
            .name());
  }

  /** The path of these transitions. It starts where the first does, which may be any scene. */
  Itinerary along(List<String> names) {
    List<Step> steps =
        names.stream().map(name -> spots.call(named(name, table.transitions()))).toList();
    return new Itinerary(
        steps.stream()
            .findFirst()
            .flatMap(first -> first.transition().from())
            .map(spots::of)
            .orElseGet(this::initial),
        steps,
        0);
  }

  /** A path to each start, through each transition, and to each place. */
  List<Itinerary> coveringAll() {
    List<Itinerary> all = new ArrayList<>();
    Map<Spot, Trail> trails = trails();
    trails.forEach(
        (spot, trail) -> {
          int choices = spot.isChoice() ? 0 : spot.place().isPresent() ? 1 : placesOf(spot.scene());
          // A path through a transition visits the first place of its target.
          for (int place = trail.length() == 0 || spot.place().isPresent() ? 0 : 1;
              place < choices;
              place++) {
            all.add(Itinerary.of(trail, List.of(), place));
          }
        });
    Map<TransitionInfo, Itinerary> through = throughEach();
    table.transitions().stream().filter(through::containsKey).map(through::get).forEach(all::add);
    return all;
  }

  /** The shortest path that ends with each transition, of those that can be taken. */
  Map<TransitionInfo, Itinerary> throughEach() {
    Map<TransitionInfo, Itinerary> through = new HashMap<>();
    Stream.concat(runs.situations().stream().map(Situation::trail), trails().values().stream())
        .forEach(
            trail ->
                trail
                    .spot()
                    .steps()
                    .filter(step -> step.kind() != Kind.BACK || !trail.atBottom())
                    .forEach(
                        step ->
                            through.computeIfAbsent(
                                step.transition(), way -> Itinerary.of(trail, List.of(step), 0))));
    for (TransitionInfo global : table.globals()) {
      runs.trailBefore(global)
          .ifPresent(
              trail -> through.put(global, Itinerary.of(trail, List.of(spots.call(global)), 0)));
    }
    return through;
  }

  /** A scene that the flow never reaches is started at. */
  private Map<Spot, Trail> trails() {
    Map<Spot, Trail> trails = new LinkedHashMap<>();
    runs.situations().forEach(situation -> trails.putIfAbsent(situation.spot(), situation.trail()));
    for (SceneInfo scene : table.scenes()) {
      if (runsWithoutSkipping.trailTo(scene.name()).isEmpty()) {
        spots.within(scene.name()).forEach(spot -> trails.put(spot, Trail.at(spot)));
      }
    }
    return trails;
  }

  private int placesOf(SceneInfo scene) {
    return Arguments.of(wiring.scene(scene.name())).shapes().stream()
        .filter(shape -> shape.kind() == ValueShape.Kind.PLACE)
        .mapToInt(shape -> shape.constants().size())
        .max()
        .orElse(1);
  }

  /** A path, and which place to pass wherever its steps do not say. */
  record Itinerary(Spot start, List<Step> steps, int place) {
    static Itinerary of(Trail trail, List<Step> more, int place) {
      return new Itinerary(
          trail.start(), new Playthrough().take(trail.steps()).take(more).steps(), place);
    }

    int choose(ValueShape<?> shape) {
      return shape.kind() == ValueShape.Kind.PLACE ? place % shape.constants().size() : 0;
    }
  }
}
