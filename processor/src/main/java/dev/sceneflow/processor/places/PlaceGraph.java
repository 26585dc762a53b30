package dev.sceneflow.processor.places;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.DefinitionFile.TriggerEntry;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's places, and the triggers that lead from one to another. */
public final class PlaceGraph {
  private final TransitionTable table;
  private final boolean intact;
  private final List<LinkedPlace> nodes = new ArrayList<>();
  private final List<Diagnostic> faults = new ArrayList<>();

  private PlaceGraph(TransitionTable table, boolean intact) {
    this.intact = intact;
    this.table = table;
  }

  /**
   * Checks every folder's triggers against the flow.
   *
   * @param intact whether the table is all that the user meant
   * @param argumentsOf the {@code @Arg}s of a scene, by its canonical name
   */
  static PlaceGraph of(
      TransitionTable table,
      boolean intact,
      Collection<PlaceFolder> folders,
      Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    PlaceGraph graph = new PlaceGraph(table, intact);
    Map<String, List<? extends ValueShape<?>>> known = new HashMap<>();
    folders.stream()
        .sorted(Comparator.comparing(PlaceFolder::scene))
        .forEach(folder -> graph.add(folder, scene -> known.computeIfAbsent(scene, argumentsOf)));
    return graph;
  }

  public List<Diagnostic> faults() {
    return List.copyOf(faults);
  }

  public boolean triggers(TransitionInfo transition) {
    return nodesOf(transition.from().orElse(""))
        .flatMap(node -> node.edges().stream())
        .anyMatch(edge -> edge.link().transition().name().equals(transition.name()));
  }

  public List<Place> places(String scene) {
    return nodesOf(scene).map(LinkedPlace::reported).toList();
  }

  /**
   * The places that no chain of triggers reaches from a place that code names. Ask only if there
   * are no faults, which hide triggers.
   *
   * @param named each member of a generated enum that code mentions, such as {@code
   *     game.LocationDefinition.TOWN}. {@code values} and {@code valueOf} stand for all its places.
   */
  public List<Diagnostic> unreachable(Set<String> named, Severity severity) {

    Map<PlaceName, LinkedPlace> unreached = new LinkedHashMap<>();
    nodes.forEach(node -> unreached.put(node.key(), node));
    Deque<PlaceName> frontier = new ArrayDeque<>();
    nodes.stream().filter(node -> node.isNamedIn(named)).forEach(node -> frontier.add(node.key()));
    while (!frontier.isEmpty()) {
      LinkedPlace node = unreached.remove(frontier.pop());
      if (node != null) {
        node.targets().forEach(frontier::add);
      }
    }
    Map<PlaceName, LinkedPlace> ledToFrom = new HashMap<>();
    for (LinkedPlace node : unreached.values()) {
      node.targets()
          .filter(target -> !target.equals(node.key()))
          .forEach(target -> ledToFrom.putIfAbsent(target, node));
    }
    return unreached.values().stream()
        .filter(
            node -> !table.scene(node.folder().scene()).allowed().contains(Check.UNREACHABLE_PLACE))
        .map(node -> node.unreachable(ledToFrom.get(node.key()), severity))
        .toList();
  }

  private void add(
      PlaceFolder folder, Function<String, List<? extends ValueShape<?>>> argumentsOf) {
    String scene = folder.scene();
    faults.addAll(folder.faults());
    // A scene with a mistake in its declaration is not in the table, and has its own error.
    boolean declared = table.scenes().stream().anyMatch(info -> info.name().equals(scene));
    TriggerLinker linker = declared ? new TriggerLinker(table, scene, argumentsOf) : null;
    for (PlaceSource source : folder.places()) {
      source.faults().forEach(fault -> faults.add(folder.diagnose(source.file(), fault)));
      if (linker != null) {
        Faults found = new Faults();
        List<Edge> edges = new ArrayList<>();
        for (TriggerEntry trigger : source.content().triggers()) {
          linker
              .link(trigger, found)
              .ifPresent(link -> edges.add(new Edge(trigger.box().labels().id(), link)));
        }
        // A trigger may rightly name a transition that a mistake kept out of the graph.
        if (intact) {
          found.list().forEach(fault -> faults.add(folder.diagnose(source.file(), fault)));
        }
        nodes.add(new LinkedPlace(folder, source, edges));
      }
    }
  }

  private Stream<LinkedPlace> nodesOf(String scene) {
    return nodes.stream().filter(node -> node.folder().scene().equals(scene));
  }

  private record Edge(String trigger, Link link) {
    Place.TriggerLink reported() {
      TransitionInfo transition = link.transition();
      String place = link.places().stream().findFirst().map(PlaceName::place).orElse(null);
      return new Place.TriggerLink(trigger, transition.name(), transition.to().orElse(null), place);
    }
  }

  private record LinkedPlace(PlaceFolder folder, PlaceSource source, List<Edge> edges) {
    Place reported() {
      return new Place(source.name(), source.start(), edges.stream().map(Edge::reported).toList());
    }

    PlaceName key() {
      return new PlaceName(folder.typeName(), source.name());
    }

    Stream<PlaceName> targets() {
      return edges.stream().flatMap(edge -> edge.link().places().stream());
    }

    boolean isNamedIn(Set<String> named) {
      return Stream.of(source.constant(), "values", "valueOf")
          .anyMatch(member -> named.contains(folder.typeName() + "." + member));
    }

    Diagnostic unreachable(@Nullable LinkedPlace from, Severity severity) {
      String cause =
          from == null
              ? "No trigger of another place leads to it"
              : "A trigger of %s leads to it, but that place is not reached either"
                  .formatted(Spelling.quote(from.source().name()));
      String constant = Names.simple(folder.typeName()) + "." + source.constant();
      String message =
          "No run reaches the place %s. %s, and no code names %s. Add a trigger that leads here, or delete the file."
              .formatted(Spelling.quote(source.name()), cause, constant);
      return folder.diagnose(Check.UNREACHABLE_PLACE.code(), severity, source.start(), message);
    }
  }
}
