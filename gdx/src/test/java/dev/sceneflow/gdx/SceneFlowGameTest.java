package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.Gdx;
import dev.sceneflow.gdx.internal.headless.TestApplication;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import org.junit.jupiter.api.Test;

final class SceneFlowGameTest extends HeadlessFixture {
  @Test
  void anExitEndsTheApplication() {
    flow.exit(Menu.class);
    start();
    assertThat(hasExited()).isFalse();

    go("exit");

    assertThat(hasExited()).isTrue();
    assertThat(takeCalls()).contains("Menu.dispose()");
  }

  @Test
  void aSceneMayVetoARequestToClose() {
    start();
    script.on("Menu.closeRequest", menu -> menu.closeRequest.veto());

    game.requestClose();
    frame(0);

    assertThat(script.take()).contains("Menu.closeRequest");
    assertThat(hasExited()).isFalse();
  }

  @Test
  void aBackendMayResizeAndRenderFromWithinAHook() {
    start();
    takeCalls();
    script.on(
        "Menu.update",
        menu -> {
          game.resize(800, 600);
          game.render();
        });

    frame(0);

    assertThat(takeCalls()).containsExactly("Menu.resize(800, 600)");
  }

  @Test
  void aSubclassWithNoFlowIsToldWhatToOverride() {
    SceneFlowGame empty = new SceneFlowGame() {};

    assertThat(assertThrows(IllegalStateException.class, empty::create))
        .hasMessageThat()
        .contains("Override createRegistry()");
  }

  private static boolean hasExited() {
    return ((TestApplication) Gdx.app).takeExit();
  }
}
