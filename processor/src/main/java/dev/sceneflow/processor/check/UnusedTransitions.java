package dev.sceneflow.processor.check;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the declarations whose navigator method nothing uses, on any scene that has it. */
public final class UnusedTransitions {
  private UnusedTransitions() {}

  /**
   * Checks a game whose registry is at {@code home}, or a library if there is none.
   *
   * @param used what {@link UsedMembers} found
   */
  public static List<Diagnostic> check(
      FlowSpec flow,
      @Nullable RegistryLocation home,
      PlaceGraph places,
      Set<String> used,
      Severity severity) {
    Map<Site, List<TransitionInfo>> byDeclaration = new LinkedHashMap<>();
    Set<Site> excused = new HashSet<>();
    for (TransitionSpec transition : flow.transitions()) {
      TransitionInfo info = transition.info();
      SceneSpec scene = flow.scene(sceneOf(info));
      ClassName navigator =
          !info.isGlobal()
              ? Generated.navigator(scene.type().type())
              : home == null ? null : home.globalNavigator();
      byDeclaration.computeIfAbsent(transition.site(), site -> new ArrayList<>()).add(info);
      if (!transition.hasMethod()
          || info.afterMillis().isPresent()
          || scene.type().external()
          || scene.info().allowed().contains(Check.UNUSED_TRANSITION)
          || navigator == null
          || used.contains(navigator.canonicalName() + "." + info.name())
          || places.triggers(info)) {
        excused.add(transition.site());
      }
    }
    byDeclaration.keySet().removeAll(excused);
    return byDeclaration.entrySet().stream()
        .map(unused -> describe(unused.getKey(), unused.getValue(), severity))
        .toList();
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
            "Nothing calls %sNavigator.%s()%s, so the diagram shows a way %s that the game never takes. Call it, remove the annotation, or write @Scene(allow = Check.UNUSED_TRANSITION) on %s.",
            first.isGlobal() ? "Global" : scene,
            first.name(),
            unused.size() > 1 ? ", nor that method of any other scene that has it" : "",
            first
                .to()
                .map(to -> "from " + from + " to " + Names.simple(to))
                .orElse("out of " + scene),
            scene);
    return Diagnostic.of(Check.UNUSED_TRANSITION.code(), severity, message, site)
        .about(unused.stream().map(UnusedTransitions::sceneOf).toList(), unused);
  }
}
