package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import dev.sceneflow.gdx.internal.headless.TestApplication;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.gdx.support.PuppetScreen;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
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
  void withoutContinuousRenderingATimerAsksForItsFrames() {
    flow.replace(Menu.class, PuppetScreen.Play.class).afterMillis(300);
    start();
    Graphics real = Gdx.graphics;
    AtomicBoolean asked = new AtomicBoolean(true);
    Gdx.graphics =
        (Graphics)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Graphics.class},
                (proxy, method, arguments) -> {
                  asked.compareAndSet(false, method.getName().equals("requestRendering"));
                  return method.invoke(real, arguments);
                });

    for (int i = 0; i < 1000 && asked.getAndSet(false); i++) {
      frame(10);
    }

    assertThat(top.name()).isEqualTo("Play");
    assertThat(asked.get()).isFalse();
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
