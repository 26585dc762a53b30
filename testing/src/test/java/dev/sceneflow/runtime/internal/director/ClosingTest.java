package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class ClosingTest extends FlowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Title.class, Pause.class);
    flow.push(Pause.class, Dialog.class);
    flow.exit(Title.class);
  }

  @Test
  void underTwoOverlays_andTwice_eachSceneUnloadsOnceTopFirst() {
    start();
    go("toPause");
    go("toDialog");
    script.takeAll();
    game.requestClose();
    game.requestClose();
    step(2);
    game.close();
    assertThat(script.take())
        .containsExactly(
            "Dialog.closeRequest",
            "Pause.closeRequest",
            "Title.closeRequest",
            "Dialog.hide",
            "Dialog.unload",
            "Pause.unload",
            "Title.unload")
        .inOrder();
  }

  @Test
  void midFade_theNewSceneNeverStarts() {
    start();
    top().go("toLevel");
    step(3);
    game.requestClose();
    game.settle();
    assertThat(script.take())
        .containsExactly("Title.closeRequest", "Title.hide", "Title.unload")
        .inOrder();
  }

  @Test
  void aCoveredSceneMayVeto_eachTime() {
    script.on("Title.closeRequest", title -> title.closeRequest.veto());
    start();
    go("toPause");
    for (int i = 0; i < 2; i++) {
      game.requestClose();
      game.settle();
    }
    assertThat(Collections.frequency(script.take(), "Title.closeRequest")).isEqualTo(2);
    assertThat(game.isRunning()).isTrue();
  }

  @Test
  void aSceneThatVetoesMayAskThePlayer() {
    script.on(
        "Title.closeRequest",
        title -> {
          title.closeRequest.veto();
          title.go("toPause");
        });
    start();
    game.requestClose();
    game.settle();
    assertThat(game.stack()).containsExactly(Title.class, Pause.class).inOrder();
  }

  @Test
  void anExitIsNotVetoed() {
    start();
    go("exit");
    assertThat(script.take()).containsExactly("Title.hide", "Title.unload").inOrder();
    assertThat(heard.transitions).containsExactly("Title.exit");
    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void closingFromInsideAHookWaitsForTheFrameToEnd() {
    script.on("Title.update", title -> game.close());
    start();
    game.step();
    assertThat(script.takeAll()).containsAtLeast("Title.render", "Title.unload").inOrder();
  }

  @Test
  void aThousandRoundTripsLeaveNoSceneAlive_evenIfItsNavigatorIsKept() {
    flow.replace(Level.class, Title.class);
    options = GameOptions.defaults().withoutEffects();
    List<WeakReference<Puppet>> scenes = new ArrayList<>();
    List<Visit> navigators = new ArrayList<>();
    script.on(
        "Level.load",
        level -> {
          scenes.add(new WeakReference<>(level));
          navigators.add(level.visit);
          level.scope().arena().allocate(1024);
          level.scope().every(Duration.ofSeconds(1), level::name);
        });
    start();
    for (int trip = 0; trip < 1000; trip++) {
      go("toLevel");
      go("toTitle");
    }
    System.gc();
    assertThat(scenes.stream().filter(scene -> scene.get() != null).count()).isEqualTo(0);
    assertThat(navigators).hasSize(1000);
    assertThat(game.arenaBytes()).isEqualTo(0);
  }
}
