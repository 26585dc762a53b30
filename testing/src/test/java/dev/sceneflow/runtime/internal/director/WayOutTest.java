package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Campaign;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What keeps a player from being stranded where no check of the graph can. */
final class WayOutTest extends FlowFixture {
  private final Gate gate = new Gate();

  @AfterEach
  void letTheWorkerGo() {
    gate.open();
  }

  @Test
  void aFailedPreloadShowsTheFailureScene_ifTheOldSceneCouldNeverLeave() {
    declareAFailingPreload();
    flow.scene(Title.class).takesNavigator(false);
    start();

    game.advance(Duration.ofSeconds(1));

    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(heard.failures).hasSize(1);
    assertThat(heard.failures.get(0).scene()).isEqualTo(Level.class);
  }

  @Test
  void aGlobalPauseThatOnlyGoesBackIsNoOtherWayOut() {
    declareAFailingPreload();
    flow.globalPush(Pause.class);
    flow.back(Pause.class);
    flow.scene(Title.class).takesNavigator(false).takesGlobalNavigator();
    start();

    game.advance(Duration.ofSeconds(1));

    assertThat(game.stack()).containsExactly(Oops.class);
  }

  @Test
  void aCycleThroughAFailingPreloadIsNamed() {
    declareAFailingPreload();
    flow.scene(Title.class).takesNavigator(false);
    flow.reset(Oops.class, Title.class).afterMillis(0);
    start();

    assertThat(assertThrows(AssertionError.class, () -> game.advance(Duration.ofSeconds(20))))
        .hasMessageThat()
        .contains("Level throws");
  }

  @Test
  void thePolledMethodThatAskedForItIsNoOtherWayOut() {
    flow.replace(Title.class, Level.class).condition("ready").preload();
    flow.scene(Title.class).takesNavigator(false);
    flow.scene(Oops.class).failure();
    script.on("Level.prepare", level -> level.scope().image("missing.png"));
    script.answer("ready", true);
    start();

    game.advance(Duration.ofSeconds(1));

    assertThat(game.stack()).containsExactly(Oops.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"navigator", "global navigator", "timer", "polled method"})
  void butNotIfItHasAnotherWayOut(String way) {
    declareAFailingPreload();
    flow.scene(Title.class).takesNavigator(way.equals("navigator"));
    switch (way) {
      case "timer" -> flow.replace(Title.class, Dialog.class).afterMillis(5000);
      case "polled method" -> flow.exit(Title.class).condition("givesUp");
      case "global navigator" -> {
        flow.globalReset(Dialog.class);
        flow.scene(Title.class).takesGlobalNavigator();
      }
      default -> {}
    }
    start();

    game.advance(Duration.ofSeconds(1));

    assertThat(game.current(Title.class).loading.failure()).isPresent();
  }

  @Test
  void anExitEndsAPreloadThatHangs_thoughAGlobalPushWaits() {
    flow.globalPush(Dialog.class);
    flow.replace(Title.class, Dialog.class);
    flow.exit(Title.class);
    Puppet level = startAHangingPreload();
    flow.global.request("toDialog");

    assertThat(top().go("toDialog")).isEqualTo(Outcome.BUSY);
    assertThat(top().go("exit")).isEqualTo(Outcome.ACCEPTED);
    step(2);

    assertThat(game.isRunning()).isFalse();
    assertThat(level.progress.isCancelled()).isTrue();
    assertThat(heard.transitions).containsExactly("Title.exit");
  }

  @Test
  void aGlobalResetEndsIt() {
    flow.globalReset(Dialog.class);
    Puppet level = startAHangingPreload();

    flow.global.request("toDialog");
    step(40);

    assertThat(game.stack()).containsExactly(Dialog.class);
    assertThat(level.progress.isCancelled()).isTrue();
    assertThat(script.take()).doesNotContain("Level.load");
  }

  @Test
  void cancellingEndsIt_andTheOldSceneMayLeaveAtOnce() {
    flow.replace(Title.class, Dialog.class);
    Puppet level = startAHangingPreload();

    top().loading.cancel();
    assertThat(top().go("toDialog")).isEqualTo(Outcome.ACCEPTED);
    step(40);

    assertThat(game.stack()).containsExactly(Dialog.class);
    assertThat(level.progress.isCancelled()).isTrue();
    assertThat(heard.failures).isEmpty();
  }

  @Test
  void aCancelledPushIsAnsweredWithNoResult() {
    flow.push(Title.class, Level.class).preload();
    script.on("Level.prepare", level -> gate.pass());
    start();
    List<Optional<Object>> answers = new ArrayList<>();
    top().visit.requestResult("toLevel", answers::add);
    game.step();

    top().loading.cancel();
    game.step();

    assertThat(answers).containsExactly(Optional.empty());
    assertThat(top().loading.isActive()).isFalse();
  }

  @Test
  void ofTwoTimersThatOneFrameMakesDue_theShorterFires() {
    flow.replace(Title.class, Level.class).afterMillis(10);
    flow.replace(Title.class, Dialog.class).afterMillis(5);
    start();

    game.advance(Duration.ofSeconds(1));

    assertThat(game.stack()).containsExactly(Dialog.class);
  }

  @ParameterizedTest
  @EnumSource(
      value = Effect.class,
      names = {"CUT", "FADE"})
  void aGroupThatKeepsResettingToItsOwnMemberIsNamedOnce_andFailsTheTest(Effect effect) {
    declareALostRun().effect(effect);
    start();
    go("toLevel");
    script.answer("lost", true);

    AssertionError report =
        assertThrows(AssertionError.class, () -> game.advance(Duration.ofSeconds(10)));
    game.advance(Duration.ofSeconds(10));

    assertThat(report)
        .hasMessageThat()
        .contains("going round with no frame of input: Level.toLevel.");
    assertThat(log.messages).hasSize(1);
  }

  @Test
  void renewingTheGroupMendsThat_andRenewsTheGroupsInsideIt() {
    declareALostRun().renew(Campaign.class.getCanonicalName());
    script.on("Campaign.load", run -> script.answer("lost", false));
    start();
    go("toLevel");
    script.take();

    script.answer("lost", true);
    game.advance(Duration.ofSeconds(10));

    assertThat(script.take())
        .containsExactly(
            "Level.hide",
            "Level.unload",
            "Match.unload",
            "Campaign.unload",
            "Campaign.new",
            "Campaign.load",
            "Match.new",
            "Match.load",
            "Level.new",
            "Level.load",
            "Level.resize",
            "Level.show")
        .inOrder();
  }

  @Test
  void aFailureSceneThatReturnsAtOnceToASceneThatThrowsIsNamed() {
    flow.scene(Oops.class).failure();
    flow.reset(Oops.class, Title.class).afterMillis(0);
    start();
    script.on(
        "Title.update",
        title -> {
          throw new IOException("planted");
        });

    assertThat(assertThrows(AssertionError.class, () -> game.advance(Duration.ofSeconds(10))))
        .hasMessageThat()
        .containsMatch(
            "input: (Title throws, then Oops.toTitle|Oops.toTitle, then Title throws)\\.");
  }

  @Test
  void quickChangesThatThePlayerOrATestAsksForAreNoSuchCycle() {
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    flow.replace(Level.class, Title.class).effect(Effect.CUT);
    script.on("*.input", scene -> scene.go(scene instanceof Title ? "toLevel" : "toTitle"));
    start();

    for (int i = 0; i < 200; i++) {
      go(top() instanceof Title ? "toLevel" : "toTitle");
    }
    for (int i = 0; i < 200; i++) {
      game.press(Key.A);
      game.step();
    }

    assertThat(heard.transitions).hasSize(399);
  }

  private void declareAFailingPreload() {
    flow.replace(Title.class, Level.class).afterMillis(0).preload();
    flow.scene(Oops.class).failure();
    script.on("Level.prepare", level -> level.scope().image("missing.png"));
  }

  /** Returns the scene that is being prepared. */
  private Puppet startAHangingPreload() {
    AtomicReference<Puppet> preparing = new AtomicReference<>();
    flow.replace(Title.class, Level.class).preload();
    script.on(
        "Level.prepare",
        level -> {
          preparing.set(level);
          gate.pass();
        });
    start();
    top().go("toLevel");
    game.step();
    gate.awaitArrival();
    return preparing.get();
  }

  private TransitionInfo.Builder declareALostRun() {
    String run = Campaign.class.getCanonicalName();
    flow.group(Campaign.class, GroupInfo.named(run));
    flow.group(Match.class, GroupInfo.named(Match.class.getCanonicalName()).within(run));
    flow.scene(Level.class).group(Match.class.getCanonicalName()).retain();
    flow.replace(Title.class, Level.class);
    return flow.reset(Level.class, Level.class).condition("lost").group(run);
  }
}
