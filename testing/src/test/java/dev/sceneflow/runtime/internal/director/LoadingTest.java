package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LoadingTest extends FlowFixture {
  private final Gate gate = new Gate();

  @Test
  void framesKeepComingWhileAWorkerPrepares_andASlowLoadShowsTheIndicator() {
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    script.on(
        "Level.prepare",
        level -> {
          level.progress.report(1, 4);
          gate.pass();
        });
    options =
        options.withLoadingIndicator(
            (canvas, progress, seconds) -> canvas.text("at " + progress, 0, 0));
    start();
    top().go("toLevel");
    game.step();
    gate.awaitArrival();
    step(10);
    assertThat(game.texts()).isEmpty();
    step(30);
    assertThat(game.texts()).containsExactly("at 0.25");
    gate.open();
    game.settle();
    assertThat(game.texts()).isEmpty();
    assertThat(game.stack()).containsExactly(Level.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 100})
  void progressNeverFalls_isNeverNaN_andEndsAtOne(int tasks) {
    flow.replace(Title.class, Level.class).preload();
    List<Float> seen = new ArrayList<>();
    script.on(
        "Level.prepare",
        level -> {
          for (int done = 0; done <= tasks; done++) {
            level.progress.report(done, tasks);
            level.progress.report(done / 2, tasks);
            gate.pass();
          }
        });
    script.on("Title.update", title -> seen.add(title.loading.progress()));
    start();
    top().go("toLevel");
    game.step();
    for (int done = 0; done <= tasks; done++) {
      gate.awaitArrival();
      game.step();
      gate.letOneThrough();
    }
    game.settle();

    assertThat(seen).isInOrder();
    assertThat(seen).doesNotContain(Float.NaN);
    assertThat(seen.get(seen.size() - 1)).isEqualTo(1f);
    assertThat(Set.copyOf(seen).size()).isAtLeast(tasks + 1);
    assertThat(Collections.frequency(script.take(), "Level.load")).isEqualTo(1);
  }

  @Test
  void aPreloadKeepsTheOldSceneRunning_withItsInput() {
    flow.replace(Title.class, Level.class).preload();
    script.on("Level.prepare", level -> gate.pass());
    start();
    top().go("toLevel");
    game.press(Key.A);
    game.step();
    assertThat(top().loading.isActive()).isTrue();
    assertThat(script.takeAll())
        .containsAtLeast("Level.new", "Title.input", "Title.update")
        .inOrder();
    gate.open();
    game.settle();
    assertThat(script.take()).containsAtLeast("Title.unload", "Level.load").inOrder();
  }

  @Test
  void aFailedPreloadLeavesTheOldSceneRunning_andFreeToLeave() {
    flow.replace(Title.class, Level.class).preload();
    flow.replace(Title.class, Dialog.class);
    script.on(
        "Level.prepare",
        level -> {
          level.scope().own(() -> script.note("freed"));
          throw new IOException("disk");
        });
    start();
    go("toLevel");
    assertThat(script.take()).containsExactly("Level.new", "Level.prepare", "freed").inOrder();
    assertThat(game.current(Title.class).loading.failure()).hasValue(heard.failures.get(0));
    go("toDialog");
    assertThat(game.stack()).containsExactly(Dialog.class);
  }

  @Test
  void theOldSceneIsBusyUntilAFailedPreloadHasBeenFreed() {
    flow.replace(Title.class, Level.class).preload();
    flow.replace(Title.class, Dialog.class);
    List<Outcome> answers = new ArrayList<>();
    script.on(
        "Level.prepare",
        level -> {
          level.scope().own(() -> answers.add(game.current(Title.class).go("toDialog")));
          throw new IOException("disk");
        });
    start();
    go("toLevel");
    assertThat(answers).containsExactly(Outcome.BUSY);
  }

  @Test
  void quittingDuringABlockedPrepare_neverStartsTheScene_andFreesLateResults() throws Exception {
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    AtomicReference<Thread> worker = new AtomicReference<>();
    script.on(
        "Level.prepare",
        level -> {
          worker.set(Thread.currentThread());
          gate.pass();
          script.note("cancelled " + level.progress.isCancelled());
          level.scope().own(() -> script.note("freed"));
        });
    start();
    top().go("toLevel");
    game.step();
    gate.awaitArrival();
    game.requestClose();
    game.step();
    assertThat(game.isRunning()).isFalse();
    assertThat(worker.get().isDaemon()).isTrue();
    script.takeAll();

    gate.open();
    worker.get().join();
    assertThat(script.takeAll()).containsExactly("cancelled true", "freed").inOrder();
    assertThat(heard.failures).isEmpty();
  }

  @Test
  void aPolledPreloadThatFailedWaitsUntilItsConditionHoldsAnew() {
    flow.replace(Title.class, Level.class).preload().condition("ready");
    script.on(
        "Level.new",
        level -> {
          throw new IOException("disk");
        });
    script.answer("ready", true);
    start();
    step(10);
    assertThat(heard.failures).hasSize(1);
    assertThat(top().loading.failure()).isPresent();

    script.answer("ready", false);
    game.step();
    script.answer("ready", true);
    step(10);
    assertThat(heard.failures).hasSize(2);
  }
}
