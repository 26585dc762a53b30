package dev.sceneflow.model.checks;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Trail;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** The parts that messages share. Each has a bounded length, and adds only ASCII for consoles. */
final class Wording {
  static final int STEPS_SHOWN = 12;
  private static final int NAMES_SHOWN = 6;

  private final SceneNames names;

  Wording(TransitionTable table) {
    this.names = new SceneNames(table);
  }

  String name(String scene) {
    return names.of(scene);
  }

  /** Reads like {@code Level}, or {@code Location "cave"}. */
  String name(Spot spot) {
    return name(spot.scene().name())
        + spot.place().map(place -> " " + Spelling.quote(place.name().place())).orElse("");
  }

  String names(List<String> scenes) {
    return list(scenes, this::name);
  }

  /** Reads like {@code A, B and C}, or {@code A, B and 40 more}. */
  static <T> String list(List<T> items, Function<T, String> name) {
    if (items.size() == 1) {
      return name.apply(items.get(0));
    }
    int listed = Math.min(items.size(), NAMES_SHOWN) - 1;
    StringJoiner text = new StringJoiner(", ");
    items.subList(0, listed).forEach(item -> text.add(name.apply(item)));
    int left = items.size() - listed;
    return text + " and " + (left == 1 ? name.apply(items.get(listed)) : left + " more");
  }

  /** A line that reads like {@code Path: Title (initial) -> Level -push-> Pause}. */
  String path(Trail trail) {
    SceneInfo start = trail.start().scene();
    String role = start.initial() ? "initial" : start.entry() ? "entry" : "failure";
    return "\n  Path: " + name(trail.start()) + " (" + role + ")" + tail(trail);
  }

  /** Reads like {@code Title -> Level -> Title}. */
  String lap(Trail lap) {
    return name(lap.start()) + tail(lap);
  }

  private String tail(Trail trail) {
    int hidden = trail.length() - STEPS_SHOWN;
    return (hidden > 0 ? gap(hidden) : "") + steps(trail.lastSteps(STEPS_SHOWN));
  }

  static String gap(int steps) {
    return " ... " + steps + (steps == 1 ? " step ..." : " steps ...");
  }

  String steps(List<Move.Step> steps) {
    StringBuilder text = new StringBuilder();
    for (Move.Step step : steps) {
      text.append(arrow(step)).append(name(requireNonNull(step.to())));
    }
    return text.toString();
  }

  private static String arrow(Move.Step step) {
    StringJoiner words = new StringJoiner(" ", " -", "-> ").setEmptyValue(" -> ");
    if (step.door() != null) {
      words.add(step.door().id().isEmpty() ? "door" : "door " + Spelling.quote(step.door().id()));
    }
    if (step.transition().isGlobal()) {
      words.add("global");
    }
    if (step.kind() != TransitionInfo.Kind.REPLACE) {
      words.add(step.kind().name().toLowerCase(Locale.ROOT));
    }
    return words.toString();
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
