package dev.sceneflow.processor.check;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.Location;
import dev.sceneflow.processor.compiler.Messages;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.report.ReportedFinding;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the declarations whose navigator method nothing uses, on any scene that has it. */
final class UnusedTransitions {
  private final Messages messages;
  private final List<Candidate> candidates = new ArrayList<>();

  /**
   * Must be made while annotations are being processed, since afterwards javac takes its trees
   * apart.
   */
  UnusedTransitions(
      FlowSpec flow, @Nullable RegistryLocation home, PlaceGraph places, Messages messages) {
    this.messages = messages;
    Map<Site, List<TransitionInfo>> byDeclaration = new LinkedHashMap<>();
    Set<Site> excused = new HashSet<>();
    for (TransitionSpec transition : flow.transitions()) {
      TransitionInfo info = transition.info();
      SceneSpec scene = flow.scene(sceneOf(info));
      byDeclaration.computeIfAbsent(transition.site(), site -> new ArrayList<>()).add(info);
      if (!transition.hasMethod()
          || info.afterMillis().isPresent()
          || scene.type().external()
          || scene.info().allowed().contains(Check.UNUSED_TRANSITION)
          || (info.isGlobal()
              ? home == null
              : places.triggeredTransitions(scene.name()).contains(info.name()))) {
        excused.add(transition.site());
      }
    }
    byDeclaration.forEach(
        (site, infos) -> {
          if (!excused.contains(site)) {
            List<String> methods =
                infos.stream()
                    .map(info -> navigatorOf(info, flow, home).canonicalName() + "." + info.name())
                    .toList();
            candidates.add(new Candidate(infos, methods, messages.locate(site)));
          }
        });
  }

  private static String sceneOf(TransitionInfo transition) {
    return transition.from().or(transition::to).orElseThrow();
  }

  private static ClassName navigatorOf(
      TransitionInfo transition, FlowSpec flow, @Nullable RegistryLocation home) {
    return transition.isGlobal()
        ? requireNonNull(home).globalNavigator()
        : Generated.navigator(flow.scene(sceneOf(transition)).type().type());
  }

  void report(UsedMembers uses, Severity severity) {
    for (Candidate candidate : candidates) {
      if (severity != Severity.OFF
          && candidate.methods.stream().noneMatch(uses.members()::contains)) {
        List<String> scenes =
            candidate.transitions.stream().map(UnusedTransitions::sceneOf).toList();
        messages.print(
            new ReportedFinding(
                Check.UNUSED_TRANSITION.code(),
                severity,
                describe(candidate.transitions),
                scenes,
                candidate.transitions,
                candidate.location.position()),
            candidate.location);
      }
    }
  }

  private static String describe(List<TransitionInfo> transitions) {
    TransitionInfo first = transitions.get(0);
    String scene = Names.simple(sceneOf(first));
    return String.format(
        Locale.ROOT,
        "[sceneflow:unused-transition] Nothing calls %sNavigator.%s()%s, so the diagram shows a way %s that the game never takes. Call it, remove the annotation, or write @Scene(allow = Check.UNUSED_TRANSITION) on %s.",
        first.isGlobal() ? "Global" : scene,
        first.name(),
        transitions.size() > 1 ? ", nor that method of any other scene that has it" : "",
        first
            .to()
            .map(
                to -> "from " + (first.isGlobal() ? "anywhere" : scene) + " to " + Names.simple(to))
            .orElse("out of " + scene),
        scene);
  }

  private record Candidate(
      List<TransitionInfo> transitions, List<String> methods, Location location) {}
}
