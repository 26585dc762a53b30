package dev.sceneflow.model;

import dev.sceneflow.annotations.Check;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a table from statements such as {@code Title push Pause} and {@code Pause back Boolean}.
 * The first scene named is the initial one.
 */
final class FlowText {
  private final Map<String, SceneInfo.Builder> scenes = new LinkedHashMap<>();
  private final List<TransitionInfo> transitions = new ArrayList<>();

  private FlowText() {}

  static TransitionTable flow(String statements) {
    FlowText flow = new FlowText();
    for (String statement : statements.split(";", -1)) {
      flow.add(statement.strip().split(" ", -1));
    }
    flow.scenes.values().iterator().next().initial();
    return TransitionTable.of(
        flow.scenes.values().stream().map(SceneInfo.Builder::build).toList(),
        List.of(),
        flow.transitions);
  }

  private void add(String[] words) {
    String from = words[0];
    SceneInfo.Builder scene = scenes.computeIfAbsent(from, SceneInfo::named);
    switch (words[1]) {
      case "entry" -> scene.entry();
      case "allows" -> scene.allowed(Check.valueOf(words[2]));
      case "exit" -> transitions.add(TransitionInfo.exit(from, "exit").build());
      case "globalPush" -> transitions.add(TransitionInfo.globalPush("to" + from, from).build());
      case "back" -> {
        transitions.add(TransitionInfo.back(from, "back").build());
        if (words.length > 2) {
          scene.result(words[2]);
        }
      }
      default -> link(from, words[1], words[2], List.of(words));
    }
  }

  private void link(String from, String kind, String to, List<String> words) {
    scenes.computeIfAbsent(to, SceneInfo::named);
    String name = "to" + to;
    TransitionInfo.Builder transition =
        switch (kind) {
          case "replace" -> TransitionInfo.replace(from, name, to);
          case "push" -> TransitionInfo.push(from, name, to);
          case "reset" -> TransitionInfo.reset(from, name, to);
          default -> throw new IllegalArgumentException(kind);
        };
    if (words.contains("now")) {
      transition.afterMillis(0);
    }
    transitions.add(transition.build());
  }
}
