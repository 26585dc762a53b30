package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.model.internal.Trail;
import java.util.List;
import java.util.StringJoiner;

/** The parts that messages share. Each has a bounded length, and adds only ASCII for consoles. */
final class Wording {
  static final int STEPS_SHOWN = 12;
  private static final int NAMES_SHOWN = 6;

  private final TransitionTable table;
  private final SceneNames names;

  Wording(TransitionTable table) {
    this.table = table;
    this.names = new SceneNames(table);
  }

  String name(String scene) {
    return names.of(scene);
  }

  /** Reads like {@code A, B and C}, or {@code A, B and 40 more}. */
  String names(List<String> scenes) {
    if (scenes.size() == 1) {
      return name(scenes.get(0));
    }
    int listed = Math.min(scenes.size(), NAMES_SHOWN) - 1;
    StringJoiner text = new StringJoiner(", ");
    scenes.subList(0, listed).forEach(scene -> text.add(name(scene)));
    int left = scenes.size() - listed;
    return text + " and " + (left == 1 ? name(scenes.get(listed)) : left + " more");
  }

  /** A line that reads like {@code Path: Title (initial) -> Level -push-> Pause}. */
  String path(Trail trail) {
    SceneInfo start = table.scene(trail.start());
    String role = start.initial() ? "initial" : start.entry() ? "entry" : "failure";
    return "\n  Path: " + name(start.name()) + " (" + role + ")" + tail(trail);
  }

  /** A line that reads like {@code Cycle: Title -> Level -> Title}. */
  String cycle(Trail lap) {
    return "\n  Cycle: " + name(lap.start()) + tail(lap);
  }

  private String tail(Trail trail) {
    int hidden = trail.length() - STEPS_SHOWN;
    return (hidden > 0 ? gap(hidden) : "") + steps(trail.lastSteps(STEPS_SHOWN));
  }

  static String gap(int steps) {
    return " ... " + steps + (steps == 1 ? " step ..." : " steps ...");
  }

  String steps(List<TransitionInfo> steps) {
    StringBuilder text = new StringBuilder();
    for (TransitionInfo step : steps) {
      text.append(arrow(step)).append(name(step.to().orElseThrow()));
    }
    return text.toString();
  }

  private static String arrow(TransitionInfo step) {
    String global = step.isGlobal() ? "global " : "";
    return switch (step.kind()) {
      case PUSH -> " -" + global + "push-> ";
      case RESET -> " -" + global + "reset-> ";
      case REPLACE, BACK, EXIT -> " -> ";
    };
  }

  /** The closing lines: the advice, and how to accept the finding instead. */
  String fix(String advice, Check check, String scene) {
    return "\n  Fix: "
        + advice
        + "\n  If it is meant, give "
        + name(scene)
        + " @Scene(allow = Check."
        + check.name()
        + ").";
  }
}
