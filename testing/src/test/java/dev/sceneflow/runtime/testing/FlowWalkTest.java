package dev.sceneflow.runtime.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FlowWalkTest extends FlowFixture {
  private enum Place implements DefinitionKey {
    TOWN,
    CAVE;

    @Override
    public String placeName() {
      return name();
    }

    @Override
    public String resource() {
      return name();
    }
  }

  private FlowWalk walk;

  @BeforeEach
  void declare() {
    flow.parameters(Level.class, Parameter.of("number", int.class));
    flow.replace(Title.class, Level.class).guard("hasSave");
    flow.exit(Title.class);
    flow.push(Level.class, Pause.class);
    flow.replace(Level.class, Title.class).afterMillis(0);
    flow.back(Pause.class);
    flow.globalPush(Dialog.class);
    flow.back(Dialog.class);
    flow.scene(Oops.class).failure();
    flow.reset(Oops.class, Title.class);
    walk = FlowWalk.of(() -> flow).withOptions(options);
  }

  @Test
  void takesEveryTransition_pastGuardsTimersAndTheScenesOwnRequests() {
    script.on("Pause.load", pause -> pause.go("back"));
    script.on("Title.update", title -> flow.global.request("toDialog"));
    TransitionCoverage coverage = TransitionCoverage.of(flow.transitions());
    walk.withOptions(options.withListener(coverage)).everyTransition();
    assertThat(coverage.toString()).isEqualTo("Took 8 of 8 transitions.");
    assertThat(script.takeAll())
        .containsAtLeast("Pause.load", "Pause.update", "Pause.render", "Pause.unload")
        .inOrder();
  }

  @Test
  void findsAPlantedCrashAndAPlantedLeak_eachOnceWithItsPath() {
    List<Runnable> listenersOfAService = new ArrayList<>();
    RuntimeException crash = new IllegalStateException("no font");
    script.on("Dialog.load", dialog -> listenersOfAService.add(dialog::name));
    script.on(
        "Pause.render",
        pause -> {
          throw crash;
        });
    AssertionError report = assertThrows(AssertionError.class, walk::everyTransition);
    assertThat(report)
        .hasMessageThat()
        .matches(
            """
        The walk found 2 problems:
        - Pause threw in @OnRender: java.lang.IllegalStateException: no font
          path: start at Title, Title.toLevel\\(1\\), Level.toPause
        - Dialog is still reachable after it was unloaded.*
          path: start at Title, GlobalNavigator.toDialog""");
    assertThat(report.getSuppressed()).asList().containsExactly(crash);

    assertThat(reportOf(() -> walk.along("Title.toLevel", "Level.toPause"))).contains("no font");
    walk.along("Title.toLevel", "Level.toTitle");
  }

  @Test
  void aSubscriptionThroughTheScopeIsNoLeak() {
    List<Runnable> listeners = new ArrayList<>();
    script.on(
        "*.load",
        scene -> scene.scope().<Runnable>subscribe(scene::name, listeners::add, listeners::remove));
    walk.everyTransition();
    assertThat(listeners).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Title.new", "Title.hasSave", "Level.unload", "Oops.update"})
  void findsWhatThrowsOffTheBeatenPath(String hook) {
    script.on(
        hook,
        scene -> {
          throw new IOException("planted");
        });
    assertThat(reportOf(walk::everyTransition)).containsMatch("found 1 problem:\n.*planted");
  }

  @Test
  void asksOnlyForArgumentsThatItCannotMakeUp() {
    flow.parameters(
        Level.class, Parameter.of("number", int.class), Parameter.of("save", Path.class));
    assertThat(reportOf(walk::everyTransition))
        .contains(
            "withArgument(...). No value can be made up for \"save\" of Level(int number, Path save)");

    Set<String> given = new HashSet<>();
    script.on(
        "Level.load",
        level ->
            given.add(level.visit.<Object>argument(0) + " " + level.visit.<Object>argument(1)));
    walk.withArgument(Path.class, Path.of("slot"))
        .withArgument(Level.class, "number", 7)
        .everyTransition();
    assertThat(given).containsExactly("7 slot");
  }

  @Test
  void visitsEveryPlace() {
    flow.parameters(Level.class, Parameter.ofEnum("place", Place.class, Place.values()));
    Set<Place> visited = new HashSet<>();
    script.on("Level.load", level -> visited.add(level.visit.argument(0)));
    walk.everyTransition();
    assertThat(visited).containsExactly(Place.TOWN, Place.CAVE);
  }

  @Test
  void leavesOutASkippedTransitionAndWhatLiesBehindIt() {
    walk.without("Title.toLevel").everyTransition();
    assertThat(Set.copyOf(heard.transitions))
        .containsExactly("Title.exit", "GlobalNavigator.toDialog", "Dialog.back", "Oops.toTitle");
  }

  @Test
  void aMistakeInTheTestSaysWhatWasMeant() {
    assertThat(mistakeIn(() -> walk.without("Title.toLevl").everyTransition()))
        .contains("Title.toLevel");
    assertThat(mistakeIn(() -> walk.withArgument(Level.class, "nmber", 1).everyTransition()))
        .contains("\"number\"");
    assertThat(mistakeIn(() -> walk.withArgument(Level.class, "number", "1").everyTransition()))
        .contains("cannot be the String 1");
    assertThat(reportOf(() -> walk.along("Title.toLevel", "Pause.back")))
        .contains("Pause.back cannot be taken from the stack [Level]");
  }

  @Test
  void theSameSeedTakesTheSameSteps() {
    List<List<String>> runs = new ArrayList<>();
    for (long seed : new long[] {1, 1, 2}) {
      heard.transitions.clear();
      walk.randomly(seed, 300);
      runs.add(List.copyOf(heard.transitions));
    }
    assertThat(runs.get(0)).hasSize(300);
    assertThat(runs.get(1)).isEqualTo(runs.get(0));
    assertThat(runs.get(2)).isNotEqualTo(runs.get(0));
  }

  @Test
  void aRandomWalkFindsWhatOnlyALongRunShows() {
    Set<Puppet> resumed = Collections.newSetFromMap(new WeakHashMap<>());
    script.on(
        "Level.show",
        level -> {
          if (level.arrival.isReturn() && !resumed.add(level)) {
            throw new IllegalStateException("resumed twice");
          }
        });
    walk.everyTransition();
    assertThat(reportOf(() -> walk.randomly(7, 500)))
        .containsMatch("seed 7 found 1 problem:\n.*resumed twice");
  }

  @Test
  void coverageListsWhatNoGameTook() {
    TransitionCoverage coverage = TransitionCoverage.of(flow.transitions());
    FlowWalk counted = walk.withOptions(options.withListener(coverage));
    counted.without("Title.exit", "Pause.back").everyTransition();
    counted.along("Title.exit");
    assertThat(reportOf(coverage::assertComplete))
        .isEqualTo("Took 7 of 8 transitions.\n  never taken: Pause.back");
  }

  private static String reportOf(Executable walking) {
    return assertThrows(AssertionError.class, walking).getMessage();
  }

  private static String mistakeIn(Executable walking) {
    return assertThrows(IllegalArgumentException.class, walking).getMessage();
  }
}
