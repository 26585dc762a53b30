package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.testing.HeadlessGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class GlobalRequestsTest extends FlowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.globalPush(Dialog.class);
    flow.globalReset(Title.class);
    flow.back(Dialog.class);
  }

  @Test
  void waitsForTheChangeUnderWay() {
    start();
    top().go("toLevel");
    step(2);
    assertThat(flow.global.request("toDialog")).isEqualTo(Outcome.ACCEPTED);
    game.settle();
    assertThat(heard.transitions)
        .containsExactly("Title.toLevel", "GlobalNavigator.toDialog")
        .inOrder();
  }

  @Test
  void winsOverALaterRequestOfTheScene() {
    start();
    flow.global.request("toDialog");
    assertThat(top().go("toLevel")).isEqualTo(Outcome.BUSY);
  }

  @Test
  void aPushOfASceneOnTheStackIsRefused() {
    start();
    flow.global.request("toDialog");
    game.settle();
    assertThat(flow.global.request("toDialog")).isEqualTo(Outcome.BUSY);
    assertThat(heard.refusals).containsExactly("GlobalNavigator.toDialog BUSY");
  }

  @Test
  void aPushIsRefusedIfItsSceneGotThereWhileItWaited() {
    flow.push(Title.class, Dialog.class);
    start();
    top().go("toDialog");
    flow.global.request("toDialog");
    game.settle();
    assertThat(game.stack()).containsExactly(Title.class, Dialog.class).inOrder();
    assertThat(heard.refusals).containsExactly("GlobalNavigator.toDialog BUSY");
    go("back");
  }

  @Test
  void askingOnEachFrameOfItsOwnFadeMakesOneChange() {
    start();
    go("toLevel");
    for (int frame = 0; frame < 10; frame++) {
      flow.global.request("toTitle");
      game.step();
    }
    game.settle();
    assertThat(heard.transitions).containsExactly("Title.toLevel", "GlobalNavigator.toTitle");
  }

  @Test
  void isInactiveBeforeAndAfterTheGame() {
    assertThat(flow.global.request("toTitle")).isEqualTo(Outcome.INACTIVE);
    start();
    game.close();
    assertThat(flow.global.request("toTitle")).isEqualTo(Outcome.INACTIVE);
  }

  @Test
  void aRegistryPlaysOneGameAtATime() {
    start();
    assertThat(assertThrows(IllegalStateException.class, () -> HeadlessGame.start(flow)))
        .hasMessageThat()
        .contains("playing a game already");
    game.close();
    start();
    assertThat(flow.global.request("toDialog")).isEqualTo(Outcome.ACCEPTED);
  }
}
