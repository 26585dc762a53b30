package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RequestsTest extends FlowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Title.class, Pause.class);
    flow.replace(Level.class, Level.class);
    flow.back(Pause.class);
  }

  @Test
  void aRequestDoesNothingInsideItsCaller() {
    start();
    assertThat(top().go("toPause")).isEqualTo(Outcome.ACCEPTED);
    assertThat(script.takeAll()).isEmpty();
    game.step();
    assertThat(game.stack()).containsExactly(Title.class, Pause.class).inOrder();
  }

  @Test
  void twoPushesInAFrameMakeOneChange() {
    start();
    assertThat(top().go("toPause")).isEqualTo(Outcome.ACCEPTED);
    assertThat(top().go("toPause")).isEqualTo(Outcome.BUSY);
    game.settle();
    assertThat(heard.transitions).containsExactly("Title.toPause");
    assertThat(heard.refusals).containsExactly("Title.toPause BUSY");
  }

  @Test
  void twoBacksInAFrameMakeOneChange() {
    flow.push(Pause.class, Pause.class);
    start();
    go("toPause");
    go("toPause");
    Puppet upper = top();
    assertThat(upper.go("back")).isEqualTo(Outcome.ACCEPTED);
    assertThat(upper.go("back")).isEqualTo(Outcome.BUSY);
    game.settle();
    assertThat(game.stack()).containsExactly(Title.class, Pause.class).inOrder();
  }

  @Test
  void askingOnEveryFrameOfAFadeMakesOneChange() {
    start();
    Puppet title = top();
    Set<Outcome> outcomes = new LinkedHashSet<>();
    for (int frame = 0; frame < 60; frame++) {
      outcomes.add(title.go("toLevel"));
      game.step();
    }
    assertThat(outcomes)
        .containsExactly(Outcome.ACCEPTED, Outcome.BUSY, Outcome.INACTIVE)
        .inOrder();
    assertThat(heard.transitions).containsExactly("Title.toLevel");
    assertThat(heard.refusals).hasSize(59);
  }

  @ParameterizedTest
  @ValueSource(strings = {"load", "show", "input", "fixedUpdate", "update", "render"})
  void aHookThatRequestsFinishesWithItsResourcesAlive(String hook) {
    flow.replace(Level.class, Dialog.class);
    script.on("Level.new", level -> level.scope().own(() -> script.note("freed")));
    script.on("Level." + hook, level -> script.note("asked " + level.go("toDialog")));
    start();
    go("toLevel");
    game.press(Key.A);
    game.settle();

    assertThat(script.take())
        .containsAtLeast("asked ACCEPTED", "Level.unload", "freed", "Dialog.new")
        .inOrder();
    assertThat(heard.transitions).containsExactly("Title.toLevel", "Level.toDialog").inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hide", "unload"})
  void aSceneThatIsLeavingIsInactive(String hook) {
    script.on("Title." + hook, title -> script.note("asked " + title.go("toPause")));
    start();
    go("toLevel");
    assertThat(script.take()).contains("asked INACTIVE");
    assertThat(game.stack()).containsExactly(Level.class);
  }

  @Test
  void aCoveredSceneAndOneLongGoneAreInactive() {
    start();
    Puppet title = top();
    go("toPause");
    assertThat(title.go("toLevel")).isEqualTo(Outcome.INACTIVE);
    go("back");
    go("toLevel");
    assertThat(title.go("toLevel")).isEqualTo(Outcome.INACTIVE);
    game.close();
    assertThat(title.go("toLevel")).isEqualTo(Outcome.INACTIVE);
  }

  @Test
  void anotherThreadMayRequest_andItsRefusalIsToldOnTheGameThread() {
    start();
    Puppet title = top();
    assertThat(onAnotherThread(() -> title.go("toLevel"))).isEqualTo(Outcome.ACCEPTED);
    assertThat(onAnotherThread(() -> title.go("toPause"))).isEqualTo(Outcome.BUSY);
    assertThat(heard.refusals).isEmpty();
    game.settle();
    assertThat(heard.refusals).containsExactly("Title.toPause BUSY");
    assertThat(game.stack()).containsExactly(Level.class);
  }

  @Test
  void aSceneMayReplaceItselfWithNewArguments() {
    start();
    go("toLevel", 1);
    Puppet first = top();
    script.takeAll();
    go("toLevel", 2);
    assertThat(script.take())
        .containsExactly(
            "Level.hide", "Level.unload", "Level.new", "Level.load", "Level.resize", "Level.show")
        .inOrder();
    assertThat(top()).isNotSameInstanceAs(first);
    assertThat(top().visit.<Integer>argument(0)).isEqualTo(2);
  }

  @Test
  void aRequestDuringTheFadeInWaitsForItsEnd() {
    flow.push(Level.class, Pause.class);
    script.on("Level.load", level -> level.go("toPause"));
    start();
    top().go("toLevel");
    while (!game.stack().contains(Level.class)) {
      game.step();
    }
    step(3);
    assertThat(game.stack()).containsExactly(Level.class);
    game.settle();
    assertThat(game.stack()).containsExactly(Level.class, Pause.class).inOrder();
  }

  @Test
  void aFalseGuardRefuses_andLeavesTheWayOpen() {
    flow.replace(Title.class, Dialog.class).guard("ready");
    start();
    assertThat(top().go("toDialog")).isEqualTo(Outcome.GUARDED);
    assertThat(heard.refusals).containsExactly("Title.toDialog GUARDED");
    script.answer("ready", true);
    go("toDialog");
    assertThat(game.stack()).containsExactly(Dialog.class);
  }

  @Test
  void aGuardRunsOnTheGameThread_whoeverAsks() {
    flow.push(Title.class, Dialog.class).guard("ready");
    List<Thread> threads = new ArrayList<>();
    List<Optional<String>> results = new ArrayList<>();
    script.on("Title.ready", title -> threads.add(Thread.currentThread()));
    start();
    Puppet title = top();
    onAnotherThread(() -> title.visit.<String>requestResult("toDialog", results::add));
    game.settle();
    assertThat(threads).containsExactly(Thread.currentThread());
    assertThat(heard.refusals).containsExactly("Title.toDialog GUARDED");
    assertThat(results).containsExactly(Optional.empty());
    assertThat(title.go("toLevel")).isEqualTo(Outcome.ACCEPTED);
  }

  @Test
  void aPolledTransitionFiresAfterTheUpdateThatMakesItTrue() {
    flow.push(Title.class, Dialog.class).condition("finished");
    start();
    step(5);
    script.on("Title.update", title -> script.answer("finished", true));
    game.step();
    assertThat(game.stack()).containsExactly(Title.class);
    game.step();
    assertThat(game.stack()).containsExactly(Title.class, Dialog.class).inOrder();
  }

  @Test
  void aTimedTransitionCountsTimeOnTop_andFiresOnceAVisit() {
    flow.push(Title.class, Dialog.class).afterMillis(1000);
    flow.back(Dialog.class);
    start();
    game.advance(Duration.ofMillis(600));
    go("toPause");
    game.advance(Duration.ofSeconds(5));
    go("back");
    game.advance(Duration.ofMillis(300));
    assertThat(game.stack()).containsExactly(Title.class);
    game.advance(Duration.ofMillis(150));
    assertThat(game.stack()).contains(Dialog.class);
    go("back");
    game.advance(Duration.ofSeconds(5));
    assertThat(game.stack()).containsExactly(Title.class);
  }

  @Test
  void aCycleOfInstantTransitionsNeverHangsAFrame() {
    flow.replace(Title.class, Title.class).afterMillis(0).effect(Effect.CUT);
    start();
    step(11);
    assertThat(heard.transitions).hasSize(10);
  }

  @Test
  void aPushFromAResultCallbackLeavesNoFrameWithoutADialogue() {
    flow.push(Title.class, Dialog.class);
    flow.scene(Dialog.class).overlay().result("java.lang.String");
    flow.back(Dialog.class);
    start();
    Puppet title = top();
    title.visit.requestResult("toDialog", answer -> title.go("toDialog"));
    game.settle();
    Puppet firstLine = top();
    script.takeAll();

    firstLine.go("back", "next");
    game.step();

    assertThat(script.takeAll()).contains("Dialog.render");
    assertThat(game.current(Dialog.class)).isNotSameInstanceAs(firstLine);
  }
}
