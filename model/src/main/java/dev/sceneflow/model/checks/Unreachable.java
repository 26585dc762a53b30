package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.LoadingScreens;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.ShortestRuns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the scenes that no declared transitions lead to. Why a declared one is never taken, other
 * checks tell.
 */
final class Unreachable {
  private Unreachable() {}

  static List<Violation> find(FlowGraph flow) {
    ShortestRuns declared = ShortestRuns.of(flow.table);
    Set<String> loadingScreens = LoadingScreens.of(flow.table);
    List<SceneInfo> lost = new ArrayList<>();
    Map<String, Set<String>> lostSources = new HashMap<>();
    for (SceneInfo scene : flow.table.scenes()) {
      if (declared.trailTo(scene.name()).isEmpty() && !loadingScreens.contains(scene.name())) {
        lost.add(scene);
        for (TransitionInfo transition : flow.table.from(scene.name())) {
          transition
              .to()
              .filter(to -> !to.equals(scene.name()))
              .ifPresent(
                  to ->
                      lostSources
                          .computeIfAbsent(to, k -> new LinkedHashSet<>())
                          .add(scene.name()));
        }
      }
    }
    return lost.stream()
        .filter(scene -> !scene.allowed().contains(Check.UNREACHABLE))
        .map(scene -> violation(flow, scene, lostSources.getOrDefault(scene.name(), Set.of())))
        .collect(toImmutableList());
  }

  private static Violation violation(FlowGraph flow, SceneInfo scene, Set<String> sources) {
    Wording wording = flow.wording;
    String cause =
        sources.isEmpty()
            ? "no other scene has a transition to it."
            : "it is entered only from "
                + wording.names(List.copyOf(sources))
                + ", which no run reaches either.";
    String advice =
        "add @Transition(to = "
            + scene.simpleName()
            + ".class) to a reachable scene, such as "
            + wording.name(flow.name(0))
            + ", or make it a start with @Scene(entry = true).";
    String text =
        "No run reaches "
            + wording.name(scene.name())
            + ": "
            + cause
            + wording.fix(advice, Check.UNREACHABLE, scene.name());
    return new Violation(
        Check.UNREACHABLE, scene.name(), null, List.of(scene.name()), text, Playthrough::new);
  }
}
