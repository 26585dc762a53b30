package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.ShortestRuns;
import dev.sceneflow.model.internal.Trail;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans a walk's paths through the flow, less the transitions that it skips. */
final class Itineraries {
  private final Wiring wiring;
  private final TransitionTable table;
  private final ShortestRuns runs;
  private final ShortestRuns runsWithoutSkipping;

  Itineraries(Wiring wiring, List<String> skipped) {
    TransitionTable whole = wiring.table();
    skipped.forEach(name -> named(name, whole.transitions()));
    this.wiring = wiring;
    this.table =
        TransitionTable.of(
            whole.scenes(),
            whole.groups(),
            whole.transitions().stream()
                .filter(each -> !skipped.contains(each.toString()))
                .toList());
    this.runs = ShortestRuns.of(table);
    this.runsWithoutSkipping = ShortestRuns.of(whole);
  }

  private static TransitionInfo named(String name, List<TransitionInfo> candidates) {
    List<String> names = candidates.stream().map(TransitionInfo::toString).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "There is no transition \"" + name + "\" to take." + Names.didYouMean(name, names));
    }
    return candidates.get(names.indexOf(name));
  }

  String initial() {
    return table
        .initial()
        .orElseThrow(
            () -> new IllegalArgumentException("The flow has no initial scene to walk from."))
        .name();
  }

  /** The path of these transitions. It starts where the first does, which may be any scene. */
  Itinerary along(List<String> names) {
    List<TransitionInfo> steps =
        names.stream().map(name -> named(name, table.transitions())).toList();
    return new Itinerary(
        steps.isEmpty() ? initial() : steps.get(0).from().orElseGet(this::initial), steps, 0);
  }

  /** A path to each start, through each transition, and to each place. */
  List<Itinerary> coveringAll() {
    List<Itinerary> all = new ArrayList<>();
    for (SceneInfo scene : table.scenes()) {
      to(scene.name())
          .ifPresent(
              trail -> {
                int places = placesOf(scene);
                for (int place = trail.length() == 0 ? 0 : 1; place < places; place++) {
                  all.add(new Itinerary(trail.start(), trail.steps(), place));
                }
              });
    }
    table.transitions().forEach(transition -> through(transition).ifPresent(all::add));
    return all;
  }

  /** The shortest path that ends with {@code transition}. */
  Optional<Itinerary> through(TransitionInfo transition) {
    return before(transition)
        .map(
            trail ->
                new Itinerary(
                    trail.start(),
                    Stream.concat(trail.steps().stream(), Stream.of(transition)).toList(),
                    0));
  }

  /** The transitions that can be taken from a stack, given bottom first. */
  List<TransitionInfo> from(List<String> stack) {
    return Stream.concat(table.from(stack.get(stack.size() - 1)).stream(), table.globals().stream())
        .filter(each -> canTake(each, stack))
        .toList();
  }

  private int placesOf(SceneInfo scene) {
    return Arguments.of(wiring.scene(scene.name())).shapes().stream()
        .filter(shape -> shape.kind() == ValueShape.Kind.PLACE)
        .mapToInt(shape -> shape.constants().size())
        .max()
        .orElse(1);
  }

  /** A scene that the flow never reaches is started at. */
  private Optional<Trail> to(String scene) {
    return runsWithoutSkipping.trailTo(scene).isPresent()
        ? runs.trailTo(scene)
        : Optional.of(Trail.at(scene));
  }

  private Optional<Trail> before(TransitionInfo transition) {
    if (transition.isGlobal()) {
      return runs.reachable().stream()
          .filter(scene -> canTake(transition, runs.to(scene).orElseThrow().stack()))
          .findFirst()
          .flatMap(runs::trailTo);
    }
    String from = transition.from().orElseThrow();
    return transition.kind() == Kind.BACK ? runs.trailAboveBottom(from) : to(from);
  }

  private static boolean canTake(TransitionInfo transition, List<String> stack) {
    return switch (transition.kind()) {
      case BACK -> stack.size() > 1;
      case PUSH -> !transition.isGlobal() || !stack.contains(transition.to().orElseThrow());
      default -> true;
    };
  }

  /** A path, and which place to visit in each scene on it that has definitions. */
  record Itinerary(String start, List<TransitionInfo> steps, int place) {
    int choose(ValueShape<?> shape) {
      return shape.kind() == ValueShape.Kind.PLACE ? place % shape.constants().size() : 0;
    }
  }
}
