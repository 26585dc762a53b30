package dev.sceneflow.processor.places;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.checks.Violation;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game's places, and the triggers that lead from one to another. */
public final class PlaceGraph {
  private final TransitionTable table;
  private final Map<PlaceName, LinkedPlace> nodes = new LinkedHashMap<>();
  private final Set<TransitionInfo> triggered = new HashSet<>();
  private final Set<String> faultyScenes = new HashSet<>();
  private final List<Diagnostic> faults = new ArrayList<>();

  /**
   * Checks every folder's triggers against the flow.
   *
   * @param intact whether the table is all that the user meant
   * @param argumentsOf the {@code @Arg}s of a scene, by its canonical name
   */
  PlaceGraph(
      TransitionTable table,
      boolean intact,
      Collection<PlaceFolder> folders,
      Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    this.table = table;
    Map<String, List<? extends ValueShape<?>>> known = new HashMap<>();
    folders.stream()
        .sorted(Comparator.comparing(PlaceFolder::scene))
        .forEach(folder -> add(folder, intact, scene -> known.computeIfAbsent(scene, argumentsOf)));
    nodes.values().forEach(this::checkEntrances);
  }

  /** What is wrong in the folders and their files. */
  public List<Diagnostic> faults() {
    return List.copyOf(faults);
  }

  public boolean triggers(TransitionInfo transition) {
    return triggered.contains(transition);
  }

  /**
   * For the checks: the places that are not {@code unreached}, of the scenes whose files have no
   * fault.
   */
  public PlaceMap map(Set<PlaceName> unreached) {
    return new PlaceMap(
        nodes.values().stream()
            .map(LinkedPlace::info)
            .filter(
                place -> !faultyScenes.contains(place.scene()) && !unreached.contains(place.name()))
            .toList());
  }

  /** For reports. */
  public List<Place> places(String scene) {
    return nodesOf(scene).map(LinkedPlace::reported).toList();
  }

  /** A finding about a place, moved to that place's file. */
  public Diagnostic inFileOf(Violation found, Severity severity) {
    LinkedPlace node =
        nodesOf(found.scene())
            .filter(each -> each.source().name().equals(found.place()))
            .findFirst()
            .orElseThrow();
    return node.folder()
        .diagnose(found.check().code(), severity, node.source().start(), found.text());
  }

  /** Whether code mentions the place's own constant, among the members in {@code used}. */
  public boolean isNamed(PlaceName place, Set<String> used) {
    return used.contains(place.type() + "." + node(place).source().constant());
  }

  /**
   * The places that no chain of triggers reaches from a place that code names, but for those of a
   * scene that allows it. Ask only if there are no faults, which hide triggers.
   *
   * @param used each member of a generated enum that code mentions, such as {@code
   *     game.LocationDefinition.TOWN}. {@code values} and {@code valueOf} stand for all its places.
   */
  public Set<PlaceName> unreached(Set<String> used) {
    Set<PlaceName> unreached = new LinkedHashSet<>(nodes.keySet());
    Deque<PlaceName> frontier = new ArrayDeque<>();
    unreached.stream()
        .filter(
            place ->
                isNamed(place, used)
                    || used.contains(place.type() + ".values")
                    || used.contains(place.type() + ".valueOf"))
        .forEach(frontier::add);
    while (!frontier.isEmpty()) {
      PlaceName place = frontier.pop();
      if (unreached.remove(place)) {
        node(place).targets().forEach(frontier::add);
      }
    }
    unreached.removeIf(
        place ->
            table.scene(node(place).info().scene()).allowed().contains(Check.UNREACHABLE_PLACE));
    return unreached;
  }

  public List<Diagnostic> describe(Set<PlaceName> unreached, Severity severity) {
    Map<PlaceName, PlaceName> ledToFrom = new HashMap<>();
    for (PlaceName place : unreached) {
      node(place)
          .targets()
          .filter(target -> !target.equals(place))
          .forEach(target -> ledToFrom.putIfAbsent(target, place));
    }
    return unreached.stream()
        .map(place -> node(place).unreachable(ledToFrom.get(place), severity))
        .toList();
  }

  private void add(
      PlaceFolder folder,
      boolean intact,
      Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    String scene = folder.scene();
    int faultsBefore = faults.size();
    faults.addAll(folder.faults());
    // A scene with a mistake in its declaration is not in the table, and has its own error.
    boolean declared = table.scenes().stream().anyMatch(info -> info.name().equals(scene));
    TriggerLinker linker = declared ? new TriggerLinker(table, scene, argumentsOf) : null;
    List<Diagnostic> inAnnotation =
        folder
            .mapsCheck()
            .filter(check -> declared && intact)
            .map(check -> check.againstFlow(table, argumentsOf))
            .orElse(List.of());
    faults.addAll(inAnnotation);
    Set<String> told = new HashSet<>();
    for (PlaceSource source : folder.places()) {
      source.faults().stream()
          .filter(fault -> !fault.shared() || told.add(fault.message()))
          .forEach(fault -> faults.add(folder.diagnose(source.file(), fault)));
      if (linker != null) {
        Faults found = new Faults();
        PlaceInfo info =
            linker.describe(
                new PlaceName(folder.typeName(), source.name()), source.content(), found);
        // A trigger may rightly name a transition that a mistake kept out of the graph.
        if (intact && inAnnotation.isEmpty()) {
          found.list().forEach(fault -> faults.add(folder.diagnose(source.file(), fault)));
        }
        info.doors().forEach(door -> triggered.add(door.link().transition()));
        nodes.put(info.name(), new LinkedPlace(folder, source, info));
      }
    }
    if (faults.stream().skip(faultsBefore).anyMatch(Diagnostic::isError)) {
      faultyScenes.add(scene);
    } else {
      faults.addAll(folder.warningsAboutMaps());
    }
  }

  /** A library's places are not at hand, and a broken file may have lost its objects. */
  private void checkEntrances(LinkedPlace from) {
    for (PlaceInfo.Door door : from.info().doors()) {
      for (ValueCodec.Entrance entrance : door.link().arguments().entrances()) {
        LinkedPlace target = nodes.get(entrance.place());
        String id = entrance.id().text();
        if (target != null
            && target.source().faults().isEmpty()
            && !target.info().objects().contains(id)) {
          String message =
              PlaceInfo.noSuchEntrance(target.source().name(), id, target.info().objects());
          faults.add(
              from.folder()
                  .diagnose(
                      from.source().file(),
                      new Fault(
                          Fault.Kind.TRIGGER_ENTRANCE,
                          entrance.id().position(),
                          door.subject() + message)));
        }
      }
    }
  }

  private LinkedPlace node(PlaceName place) {
    return requireNonNull(nodes.get(place));
  }

  private Stream<LinkedPlace> nodesOf(String scene) {
    return nodes.values().stream().filter(node -> node.info().scene().equals(scene));
  }
}
