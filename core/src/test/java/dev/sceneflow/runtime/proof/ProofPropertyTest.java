package dev.sceneflow.runtime.proof;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.proof.Exploration.Replay;
import dev.sceneflow.runtime.proof.Sitting.Act;
import dev.sceneflow.runtime.proof.Sitting.Visit;
import dev.sceneflow.runtime.support.CapturedLog;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds the checks to the real director, both ways. Each random flow is changed until it is clean
 * and then until it is not, so most flows lie on the edge. {@code -Dflows=} plays more.
 */
final class ProofPropertyTest {
  private static final int FLOWS = Integer.getInteger("flows", 3000);
  private static final int VERSIONS = 12;

  private final Map<String, Integer> seen = new TreeMap<>();
  private Sitting sitting;

  @Test
  void aCleanFlowNeverStrandsOrGrows_andEachFindingCanBePlayed() {
    try (CapturedLog log = new CapturedLog()) {
      for (int seed = 0; seed < FLOWS / VERSIONS; seed++) {
        Sketch sketch = new Sketch(new Random(seed));
        for (int version = 0; version < VERSIONS; version++) {
          try (Sitting opened = new Sitting(sketch.build())) {
            sitting = opened;
            judge(sketch);
          } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("Seed " + seed + ", version " + version + ":\n" + sketch, e);
          }
        }
      }
      assertThat(log.messages).doesNotContain("A FlowListener threw.");
    }
    for (String kind :
        List.of(
            "clean",
            "clean with an exit",
            "clean with places",
            "clean with a layer",
            "clean with a via",
            "in a place",
            "unreachable",
            "back-underflow",
            "result-mismatch",
            "instant-cycle",
            "push-cycle",
            "dead-end",
            "trap",
            "cycle")) {
      assertWithMessage("%s, of %s", kind, seen).that(seen.getOrDefault(kind, 0)).isAtLeast(10);
    }
  }

  private void judge(Sketch sketch) {
    List<Finding> findings = sitting.table.check();
    if (sitting.table.transitions().stream().noneMatch(this::mayFindItsTargetLoaded)) {
      findings.forEach(this::requirePlayable);
    }
    List<Finding> serious =
        findings.stream()
            .filter(
                finding ->
                    finding.severity() != Severity.NOTE && finding.check() != Check.UNREACHABLE)
            .toList();
    if (serious.isEmpty()) {
      requireSafe(findings);
      sketch.grow();
    } else {
      sketch.meddleWith(serious.get(0));
    }
  }

  /**
   * The checks take any timed preload for one that can be given up, and so err towards a finding.
   */
  private boolean mayFindItsTargetLoaded(TransitionInfo way) {
    return way.preload()
        && way.afterMillis().isPresent()
        && sitting.table.scene(way.to().orElseThrow()).retain();
  }

  private void requireSafe(List<Finding> findings) {
    List<String> unreachable =
        findings.stream()
            .filter(finding -> finding.check() == Check.UNREACHABLE)
            .map(Finding::scene)
            .toList();
    TransitionTable table = sitting.table;
    // With no cycle of pushes, a stack has each scene or place once, and once more above each
    // global push.
    int deepest = (table.scenes().size() + 2) * (1 + table.globals().size());
    Exploration all = new Exploration(sitting, starts(), false, deepest);
    for (List<Visit> state : all.states()) {
      assertWithMessage("The depth of %s", state).that(state.size()).isAtMost(deepest);
      assertThat(state.stream().map(Visit::scene).toList()).containsNoneIn(unreachable);
    }
    Sightings sightings = all.sightings;
    assertWithMessage("Backs from the bottom").that(sightings.underflows).isEmpty();
    assertWithMessage("Backs with the wrong result").that(sightings.wrongResults).isEmpty();
    assertWithMessage("Goes round at once").that(sightings.hasInstantCycle()).isFalse();
    if (sightings.hasCycle()) {
      assertThat(findings.stream().map(Finding::check).toList()).contains(Check.CYCLE);
    }
    if (!all.isWhole()) {
      count("too large");
      return;
    }
    requireOthersReached(unreachable, all);
    assertWithMessage("With no way out").that(all.withNoWayOut()).isEmpty();
    count("clean");
    if (!table.layers().isEmpty()) {
      count("clean with a layer");
    }
    if (all.sightings.taken.stream().anyMatch(way -> way.via().isPresent())) {
      count("clean with a via");
    }
    if (table.transitions().stream().anyMatch(way -> way.kind() == Kind.EXIT)) {
      assertWithMessage("With no way to an exit").that(all.withNoExit()).isEmpty();
      count("clean with an exit");
    }
    if (all.states().stream()
        .flatMap(List::stream)
        .anyMatch(visit -> !visit.arguments().isEmpty())) {
      count("clean with places");
    }
  }

  /** A scene behind a transition that nothing fires is left to {@code unused-transition}. */
  private void requireOthersReached(List<String> unreachable, Exploration all) {
    Set<String> shown =
        all.states().stream().flatMap(List::stream).map(Visit::scene).collect(toSet());
    if (shown.stream().map(sitting.table::from).allMatch(all.sightings.taken::containsAll)) {
      assertThat(
              sitting.table.scenes().stream()
                  .map(SceneInfo::name)
                  .filter(name -> !name.endsWith("LoadScreen") && !shown.contains(name)))
          .containsExactlyElementsIn(
              unreachable.stream().filter(name -> !name.endsWith("LoadScreen")).toList());
    }
  }

  private void requirePlayable(Finding finding) {
    count(finding.check().code());
    finding.place().ifPresent(place -> count("in a place"));
    List<TransitionInfo> proof = finding.proof();
    boolean shown =
        switch (finding.check()) {
          case BACK_UNDERFLOW ->
              play(starts(), proof.subList(0, proof.size() - 1)).stream()
                  .anyMatch(
                      end ->
                          stateAfter(end).size() == 1
                              && isOn(finding, end)
                              && triesToGoBack(end, proof.get(proof.size() - 1)));
          case RESULT_MISMATCH ->
              !play(starts(), proof).isEmpty()
                  && resultOf(proof.get(proof.size() - 1).from())
                      .filter(
                          result ->
                              !resultOf(finding.transition().orElseThrow().to())
                                  .equals(Optional.of(result)))
                      .isPresent();
          case DEAD_END ->
              play(starts(), proof).stream().anyMatch(end -> isOn(finding, end) && isDeadEnd(end));
          case TRAP ->
              play(starts(), proof).stream().anyMatch(end -> isOn(finding, end) && isTrap(end));
          case PUSH_CYCLE -> laps(proof, 3).stream().anyMatch(end -> stateAfter(end).size() > 3);
          case INSTANT_CYCLE -> goesRoundByItself(proof);
          case CYCLE -> !laps(proof, 2).isEmpty();
          // The other way round, requireSafe looks for it.
          case UNREACHABLE -> proof.isEmpty();
          default -> false;
        };
    assertWithMessage("%s\nby %s", finding, proof).that(shown).isTrue();
  }

  private List<Replay> starts() {
    return sitting.table.scenes().stream()
        .filter(scene -> scene.initial() || scene.entry() || scene.failure())
        .flatMap(scene -> startsAt(scene.name()).stream())
        .toList();
  }

  private List<Replay> startsAt(String scene) {
    return sitting.startsAt(scene).stream().map(start -> new Replay(start, List.of())).toList();
  }

  private List<Replay> laps(List<TransitionInfo> lap, int count) {
    return play(
        startsAt(lap.get(lap.size() - 1).to().orElseThrow()),
        Collections.nCopies(count, lap).stream().flatMap(List::stream).toList());
  }

  /** The ways to take just these transitions, one for each state that they end in. */
  private List<Replay> play(List<Replay> starts, List<TransitionInfo> steps) {
    List<Replay> ends = starts;
    for (TransitionInfo step : steps) {
      Map<Object, Replay> next = new LinkedHashMap<>();
      ends.forEach(from -> take(from, step, new HashSet<>(), next));
      ends = List.copyOf(next.values());
    }
    return ends;
  }

  private void take(
      Replay from, TransitionInfo step, Set<List<Visit>> waited, Map<Object, Replay> ends) {
    List<Visit> before = stateAfter(from);
    if (before.isEmpty()
        || !waited.add(before)
        || !step.from().orElse(top(before).scene()).equals(top(before).scene())) {
      return;
    }
    for (Act act : sitting.acts(true)) {
      if (act instanceof Sitting.Call call && !call.way().equals(step)) {
        continue;
      }
      from.playIn(sitting);
      Optional<TransitionInfo> taken = sitting.perform(act);
      if (taken.isEmpty()) {
        take(from.then(act), step, waited, ends);
      } else if (taken.get().equals(step)) {
        // Of the visits beneath the next, only the scene can matter to a proof. No clock does.
        List<Visit> after = sitting.state();
        ends.putIfAbsent(
            List.of(
                after.stream().map(Visit::scene).toList(),
                after.stream()
                    .skip(Math.max(0, after.size() - 2))
                    .map(visit -> List.of(visit.arguments(), visit.fired()))
                    .toList()),
            from.then(act));
      }
    }
  }

  private boolean triesToGoBack(Replay end, TransitionInfo back) {
    end.playIn(sitting);
    return sitting.acts(true).stream()
        .anyMatch(
            act ->
                act instanceof Sitting.Call call
                    ? call.way().equals(back)
                    : act instanceof Sitting.Enter door
                        ? door.transition().equals(back.name())
                        : act instanceof Sitting.Wait wait
                            && wait.trueMethods().contains(back.name()));
  }

  private boolean isDeadEnd(Replay end) {
    List<Visit> state = stateAfter(end);
    return new Exploration(sitting, List.of(end), true, state.size())
        .withNoWayOut()
        .contains(state);
  }

  private boolean isTrap(Replay end) {
    List<Visit> state = stateAfter(end);
    Exploration onwards = new Exploration(sitting, List.of(end), true, state.size() + 2);
    return !onwards.states().contains(List.<Visit>of()) && !onwards.backsOutOf(state);
  }

  private boolean goesRoundByItself(List<TransitionInfo> lap) {
    startsAt(lap.get(0).from().orElseThrow()).get(0).playIn(sitting);
    return Stream.concat(lap.stream(), lap.stream())
        .allMatch(
            step -> sitting.perform(new Sitting.Wait(0, List.of())).equals(Optional.of(step)));
  }

  private boolean isOn(Finding finding, Replay end) {
    Visit top = top(stateAfter(end));
    return top.scene().equals(finding.scene())
        && (!top.hasGivenUp() || finding.check() == Check.BACK_UNDERFLOW)
        && finding
            .place()
            .map(place -> top.arguments().get(0).toString().equals(place))
            .orElse(true);
  }

  private Optional<String> resultOf(Optional<String> scene) {
    return sitting.table.scene(scene.orElseThrow()).result();
  }

  private List<Visit> stateAfter(Replay replay) {
    replay.playIn(sitting);
    return sitting.state();
  }

  private static Visit top(List<Visit> state) {
    return state.get(state.size() - 1);
  }

  private void count(String kind) {
    seen.merge(kind, 1, Integer::sum);
  }
}
