package dev.sceneflow.model;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.StackWalk.Frame;
import dev.sceneflow.model.StackWalk.Stack;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.internal.Run;
import dev.sceneflow.model.internal.ShortestRuns;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Compares each check, run alone, with what a walk of real stacks shows. */
class ChecksAgainstRealStacksTest {
  private TransitionTable table;
  private StackWalk walk;

  @Provide
  Arbitrary<String> flows() {
    Arbitrary<String> scene = Arbitraries.of("A", "B", "C", "D");
    Arbitrary<String> link =
        Combinators.combine(
                Arbitraries.of("replace", "replace", "push", "reset"),
                scene,
                Arbitraries.of("", " now", " now guarded", " later"))
            .as((kind, to, timing) -> kind + " " + to + timing);
    Arbitrary<String> predicate =
        Arbitraries.frequencyOf(
            Tuple.of(14, link),
            Tuple.of(5, Arbitraries.of("back", "back X", "back Y", "back Z")),
            Tuple.of(2, Arbitraries.just("exit")),
            Tuple.of(2, Arbitraries.of("entry", "failure", "globalPush", "globalReset")),
            Tuple.of(2, Arbitraries.of(Check.class).map(check -> "allows " + check)));
    return Combinators.combine(scene, predicate)
        .as((subject, rest) -> subject + " " + rest)
        .list()
        .ofMinSize(2)
        .ofMaxSize(11)
        .withSizeDistribution(RandomDistribution.uniform())
        .map(statements -> String.join("; ", statements));
  }

  @Property(tries = 4000, seed = "20240607")
  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  void everyCheckIsExact(@ForAll("flows") String flow) {
    table = FlowText.flow(flow);
    walk = new StackWalk(table);

    assertScenes(Check.UNREACHABLE, unreachable());
    assertScenes(Check.BACK_UNDERFLOW, underflows());
    assertScenes(Check.DEAD_END, deadEnds());
    assertScenes(Check.TRAP, trapped());
    assertScenes(Check.CYCLE, onCycle(Check.CYCLE, way -> way.kind() != Kind.BACK, 1));
    assertScenes(Check.PUSH_CYCLE, onCycle(Check.PUSH_CYCLE, way -> way.kind() != Kind.RESET, 2));
    assertScenes(
        Check.INSTANT_CYCLE,
        onCycle(
            Check.INSTANT_CYCLE,
            way -> way.afterMillis().orElse(1) == 0 && way.guard().isEmpty(),
            1));
    assertThat(
            found(Check.RESULT_MISMATCH).stream().map(f -> f.transition().get()).collect(toSet()))
        .isEqualTo(mismatchedPushes());
    table.check().forEach(this::assertProofIsPlayable);
    assertRunsAreShortest();
  }

  private List<Finding> found(Check check) {
    CheckPolicy alone = CheckPolicy.defaults();
    for (Check other : Check.values()) {
      alone = alone.with(other, other == check ? Severity.ERROR : Severity.OFF);
    }
    List<Finding> findings = table.check(alone);
    // A check that the generated flows never trip would pass without being compared.
    Statistics.label(check.code())
        .collect(!findings.isEmpty())
        .coverage(cases -> cases.check(true).count(count -> count >= 30));
    return findings;
  }

  private void assertScenes(Check check, Set<String> expected) {
    assertThat(found(check).stream().flatMap(finding -> finding.scenes().stream()).toList())
        .containsExactlyElementsIn(expected);
  }

  private Set<String> unreachable() {
    Set<String> reached = walk.tops(stack -> true);
    return table.scenes().stream()
        .map(SceneInfo::name)
        .filter(scene -> !reached.contains(scene) && !walk.allows(scene, Check.UNREACHABLE))
        .collect(toSet());
  }

  private Set<String> underflows() {
    return walk.tops(
        stack ->
            stack.size() == 1
                && walk.has(top(stack), Kind.BACK)
                && !walk.allows(top(stack), Check.BACK_UNDERFLOW));
  }

  private Set<String> deadEnds() {
    return walk.tops(
        stack ->
            table.scenes().size() > 1
                && table.from(top(stack)).isEmpty()
                && !walk.allows(top(stack), Check.DEAD_END));
  }

  private Set<TransitionInfo> mismatchedPushes() {
    Set<TransitionInfo> pushes = new HashSet<>();
    for (Stack stack : walk.stacks) {
      TransitionInfo push = stack.top().push();
      SceneInfo popper = table.scene(top(stack));
      if (push != null
          && popper.result().isPresent()
          && !popper.result().equals(table.scene(push.to().get()).result())
          && !walk.allows(popper.name(), Check.RESULT_MISMATCH)
          && !walk.allows(push.from().orElse(push.to().get()), Check.RESULT_MISMATCH)) {
        pushes.add(push);
      }
    }
    return pushes;
  }

  /** The reachable scenes that can be on top again, of a stack that is at least this deep. */
  private Set<String> onCycle(Check check, Predicate<TransitionInfo> permitted, int depth) {
    return walk.tops(stack -> true).stream()
        .filter(
            scene ->
                walk.onwards(scene, check, permitted.and(way -> way.kind() != Kind.BACK)).stream()
                    .anyMatch(stack -> top(stack).equals(scene) && stack.size() >= depth))
        .collect(toSet());
  }

  private Set<String> trapped() {
    if (table.transitions().stream().noneMatch(way -> way.kind() == Kind.EXIT)) {
      return Set.of();
    }
    // Only the topmost frame can be popped before the player is free, so two frames tell all.
    Map<Stack, Boolean> verdicts = new HashMap<>();
    return walk.tops(
        stack -> {
          List<Frame> topTwo = stack.frames().subList(Math.max(0, stack.size() - 2), stack.size());
          return verdicts.computeIfAbsent(new Stack(topTwo), start -> !canLeave(start));
        });
  }

  private boolean canLeave(Stack start) {
    int depth = start.size() + table.scenes().size();
    boolean backsOut =
        walk
            .explore(List.of(start), depth, (s, way) -> !way.isGlobal() && way.kind() != Kind.RESET)
            .keySet()
            .stream()
            .anyMatch(stack -> stack.size() < start.size());
    return backsOut
        || walk.explore(List.of(start), depth, (s, way) -> !way.isGlobal()).keySet().stream()
            .map(ChecksAgainstRealStacksTest::top)
            .anyMatch(
                scene ->
                    walk.has(scene, Kind.EXIT)
                        || table.from(scene).isEmpty()
                        || walk.allows(scene, Check.TRAP));
  }

  private void assertProofIsPlayable(Finding finding) {
    List<TransitionInfo> proof = finding.proof();
    if (proof.isEmpty()) {
      return;
    }
    String start = proof.get(0).from().orElse(table.initial().get().name());
    Stack end = play(start, proof);
    switch (finding.check()) {
      case BACK_UNDERFLOW -> assertThat(end.size()).isEqualTo(0);
      case DEAD_END, TRAP -> assertThat(top(end)).isEqualTo(finding.scene());
      case CYCLE, INSTANT_CYCLE -> assertThat(top(end)).isEqualTo(start);
      case PUSH_CYCLE -> assertThat(end.frames().subList(1, end.size())).isNotEmpty();
      default -> assertThat(proof).contains(finding.transition().get());
    }
  }

  private void assertRunsAreShortest() {
    ShortestRuns runs = ShortestRuns.of(table);
    Map<String, Integer> fewestSteps = new HashMap<>();
    walk.explore(
            List.of(Stack.of(table.initial().get().name())),
            table.scenes().size(),
            (stack, way) -> !way.isGlobal())
        .forEach((stack, steps) -> fewestSteps.merge(top(stack), steps, Math::min));
    for (String scene : walk.tops(stack -> true)) {
      Run run = runs.to(scene).get();
      Stack end = play(run.start(), run.steps());
      assertThat(walk.stacks.contains(end)).isTrue();
      assertThat(top(end)).isEqualTo(scene);
      assertThat(run.stack()).isEqualTo(end.frames().stream().map(Frame::scene).toList());
      if (fewestSteps.containsKey(scene)) {
        assertThat(run.steps()).hasSize(fewestSteps.get(scene));
      }
    }
  }

  private static Stack play(String start, List<TransitionInfo> steps) {
    Stack stack = Stack.of(start);
    for (TransitionInfo step : steps) {
      assertThat(step.from().orElse(top(stack))).isEqualTo(top(stack));
      stack = stack.after(step);
    }
    return stack;
  }

  private static String top(Stack stack) {
    return stack.top().scene();
  }
}
