package dev.sceneflow.processor.check;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the declarations that nothing fires, on any scene that has them. */
public final class UnusedTransitions implements Mentions {
  private final FlowSpec flow;
  private final @Nullable RegistryLocation home;
  private final PlaceGraph places;
  private final Set<String> used;
  private final Map<Site, List<TransitionInfo>> unused = new LinkedHashMap<>();
  private final Set<TransitionInfo> reported = new HashSet<>();

  /**
   * Checks a game whose registry is at {@code home}, or a library if there is none.
   *
   * @param used what {@link UsedMembers} found
   */
  public UnusedTransitions(
      FlowSpec flow,
      TransitionTable table,
      @Nullable RegistryLocation home,
      PlaceGraph places,
      Set<String> used) {
    this.flow = flow;
    this.home = home;
    this.places = places;
    this.used = used;
    Spots spots = Spots.played(table, places.map(Set.of()), Mentions.UNKNOWN);
    Set<Site> excused = new HashSet<>();
    for (TransitionSpec transition : flow.transitions()) {
      TransitionInfo info = transition.info();
      unused.computeIfAbsent(transition.site(), site -> new ArrayList<>()).add(info);
      if (isCalled(info) || places.triggers(info) || firesByItself(info, spots)) {
        excused.add(transition.site());
      }
    }
    unused.keySet().removeAll(excused);
    unused.values().forEach(reported::addAll);
  }

  /** One that is reported here counts as called, so that the other checks do not repeat that. */
  @Override
  public boolean calls(TransitionInfo transition) {
    return isCalled(transition) || reported.contains(transition);
  }

  @Override
  public boolean names(PlaceInfo place) {
    return places.isNamed(place.name(), used);
  }

  /** The findings, but for those of transitions that another has {@code explained}. */
  public List<Diagnostic> describe(Set<TransitionInfo> explained, Severity severity) {
    return unused.entrySet().stream()
        .filter(each -> Collections.disjoint(explained, each.getValue()))
        .map(each -> describe(each.getKey(), each.getValue(), severity))
        .toList();
  }

  private boolean isCalled(TransitionInfo info) {
    SceneSpec scene = flow.scene(sceneOf(info));
    ClassName navigator =
        !info.isGlobal()
            ? Generated.navigator(scene.type().type())
            : home == null ? null : home.globalNavigator();
    return scene.type().external()
        || scene.info().allowed().contains(Check.UNUSED_TRANSITION)
        || navigator == null
        || used.contains(navigator.canonicalName() + "." + info.name());
  }

  private static boolean firesByItself(TransitionInfo info, Spots spots) {
    return (info.afterMillis().isPresent() || info.condition().isPresent())
        && spots.within(sceneOf(info)).stream()
            .flatMap(Spot::steps)
            .anyMatch(
                step -> step.means() != Move.Means.NAVIGATOR && step.transition().equals(info));
  }

  private static String sceneOf(TransitionInfo transition) {
    return transition.from().or(transition::to).orElseThrow();
  }

  private static Diagnostic describe(Site site, List<TransitionInfo> unused, Severity severity) {
    TransitionInfo first = unused.get(0);
    String scene = Names.simple(sceneOf(first));
    String from = first.isGlobal() ? "anywhere" : scene;
    String message =
        String.format(
            "%s, so the diagram shows a way %s that the game never takes. %s, remove the annotation, or write @Scene(allow = Check.UNUSED_TRANSITION) on %s.",
            causeOf(unused),
            first
                .to()
                .map(to -> "from " + from + " to " + Names.simple(to))
                .orElse("out of " + scene),
            first.condition().isPresent() ? "Give that timer a guard or a longer time" : "Call it",
            scene);
    return Diagnostic.of(Check.UNUSED_TRANSITION.code(), severity, message, site)
        .about(unused.stream().map(UnusedTransitions::sceneOf).toList(), unused);
  }

  private static String causeOf(List<TransitionInfo> unused) {
    TransitionInfo first = unused.get(0);
    String scene = Names.simple(sceneOf(first));
    if (first.condition().isPresent()) {
      return String.format(
          "A timer with no guard always takes the player out of %s before %s() is polled",
          scene, first.condition().get());
    }
    return String.format(
        "Nothing calls %sNavigator.%s()%s%s",
        first.isGlobal() ? "Global" : scene,
        first.name(),
        unused.size() > 1 ? ", nor that method of any other scene that has it" : "",
        first.afterMillis().isPresent() ? ", and a shorter timer always beats its own" : "");
  }
}
