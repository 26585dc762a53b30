package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

final class TerminationTest {
  @AutoClose private final Xvfb xvfb = Xvfb.start(640, 480);

  @Test
  void aTerminatedGameSavesAndUnloads_evenIfItDrawsOnlyOnDemand() {
    try (Program game = xvfb.launch(Game.class)) {
      game.awaitOutput("show");

      game.signal("TERM");
      game.awaitExit();

      assertThat(game.output()).containsMatch("(?s)show.*suspend.*unload");
      assertThat(game.output()).doesNotContainMatch("Exception|did not end");
    }
  }

  static final class Game {
    public static void main(String[] args) {
      TestFlow flow = new TestFlow();
      for (String hook : List.of("show", "suspend", "unload")) {
        flow.script.on(
            "Title." + hook,
            title -> {
              Gdx.graphics.setContinuousRendering(false);
              System.out.println(hook);
            });
      }
      Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
      window.disableAudio(true);
      new Lwjgl3Application(new SceneFlowGame(() -> flow), window);
    }
  }
}
