package dev.sceneflow.model.checks;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Move.Means;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.Playthrough;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Trail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Words a dead end or a trap, with the reason why each declared way out is none. */
final class Stranding {
  private static final int CAUSES_SHOWN = 3;

  private final FlowGraph flow;
  private final Trail trail;
  private final Map<TransitionInfo, Cause> causes = new LinkedHashMap<>();

  /** A player is stranded at the end of {@code trail}, among the {@code stuck} spots. */
  Stranding(FlowGraph flow, Trail trail, List<Spot> stuck) {
    this.flow = flow;
    this.trail = trail;
    Set<String> scenes = stuck.stream().map(spot -> spot.scene().name()).collect(toSet());
    Stream.concat(Stream.of(trail.spot()), stuck.stream())
        .forEach(
            spot -> {
              for (TransitionInfo way : flow.table.from(spot.scene().name())) {
                boolean leadsOut = stuck.size() == 1 || !scenes.contains(way.to().orElse(""));
                if (leadsOut
                    && spot.steps()
                        .noneMatch(
                            step -> step.transition().equals(way) && isLasting(spot, step))) {
                  causes.computeIfAbsent(way, idle -> causeOf(spot, idle));
                }
              }
            });
  }

  /** Whether a visit can take it however long it has lasted. */
  static boolean isLasting(Spot spot, Step step) {
    return step.means() != Means.ASSUMED && spot.keeps(step);
  }

  /** {@code advice} is for a scene that has no way out to mend. */
  Violation violation(Check check, List<String> scenes, String headline, String advice) {
    Spot spot = trail.spot();
    List<Cause> shown =
        causes.values().stream().distinct().limit(CAUSES_SHOWN).collect(toImmutableList());
    String fix =
        spot.place().isPresent()
            ? "give this place a trigger that leads out."
            : shown.isEmpty() ? advice : shown.get(0).fix();
    String text =
        headline
            + shown.stream().map(cause -> "\n  Cause: " + cause.reason()).collect(joining())
            + refusedPushes()
            + flow.wording.path(trail)
            + flow.wording.fix(fix, check, trail.scene());
    return new Violation(
        check,
        trail.scene(),
        spot.place().map(place -> place.name().place()).orElse(null),
        null,
        scenes,
        text,
        () -> new Playthrough().take(trail.steps()).comeBackFrom(spot.spent()).transitions(),
        List.copyOf(causes.keySet()));
  }

  private Cause causeOf(Spot spot, TransitionInfo way) {
    String scene = flow.wording.name(spot.scene().name());
    String navigator = spot.scene().simpleName() + "Navigator";
    if (spot.spent().stream().anyMatch(step -> step.transition().equals(way))) {
      return new Cause(
          way
              + " is timed, and fires once a visit. It is spent when "
              + flow.wording.name(way.to().orElseThrow())
              + " has gone back.",
          "make it a REPLACE, or give " + scene + " a way out for after that.");
    }
    if (spot.deadline().isPresent()
        && (way.afterMillis().isPresent() || way.condition().isPresent())) {
      TransitionInfo first = spot.deadline().get().transition();
      return new Cause(
          way
              + (first.preload() ? " fires only if a preload is given up" : " never fires")
              + ", since the timer of "
              + first
              + " always comes first. Timers start again with each visit.",
          "give "
              + first
              + " a guard or a longer time, or poll a method of a group that keeps the time.");
    }
    if (spot.place().isPresent()) {
      return new Cause(
          "No trigger of " + flow.wording.name(spot) + " leads out, and no code does.", "add one.");
    }
    return spot.scene().takesNavigator()
        ? new Cause("Nothing calls " + navigator + "." + way.name() + "().", "call it.")
        : new Cause(
            scene + " takes no navigator, so nothing can fire " + way + ".",
            "ask for a " + navigator + " in the constructor of " + scene + ", and call it.");
  }

  private String refusedPushes() {
    if (!flow.spots.hasGlobalNavigator(trail.spot().scene())) {
      return "";
    }
    List<String> stack = trail.stack();
    List<String> beneath =
        flow.table.globals().stream()
            .filter(global -> global.kind() == Kind.PUSH)
            .map(global -> global.to().orElseThrow())
            .filter(stack.subList(0, stack.size() - 1)::contains)
            .collect(toImmutableList());
    return beneath.isEmpty()
        ? ""
        : "\n  Cause: A global push is refused while its target is on the stack, as is the case for "
            + flow.wording.names(beneath)
            + ".";
  }

  private record Cause(String reason, String fix) {}
}
