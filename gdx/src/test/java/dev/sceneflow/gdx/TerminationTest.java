package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

final class TerminationTest {
  @AutoClose private final Xvfb xvfb = Xvfb.start(640, 480);

  @Test
  void aTerminatedGameSavesAndUnloads_evenIfItDrawsOnDemandAndSavesSlowly() {
    try (Program game = xvfb.launch(Game.class)) {
      game.awaitOutput("show");

      game.signal("TERM");
      game.awaitExit();

      assertThat(game.output()).containsMatch("(?s)show.*suspend.*unload");
      assertThat(game.output()).doesNotContainMatch("Exception|did not end");
    }
  }

  @Test
  void aGameThatFailedDoesNotHoldTheExit() {
    try (Program game = xvfb.launch(FailingGame.class)) {
      game.awaitOutput("The launcher goes on");

      game.signal("TERM");
      game.awaitExit();

      assertThat(game.output()).doesNotContainMatch("InterruptedException|did not end");
    }
  }

  static final class Game {
    /** Longer than a stuck frame is given before it is interrupted. */
    private static final Duration SAVING = Duration.ofMillis(2500);

    public static void main(String[] args) {
      TestFlow flow = new TestFlow();
      for (String hook : List.of("show", "suspend", "unload")) {
        flow.script.on(
            "Title." + hook,
            title -> {
              Gdx.graphics.setContinuousRendering(false);
              if (hook.equals("suspend")) {
                save();
              }
              System.out.println(hook);
            });
      }
      play(flow);
    }

    private static void save() {
      try {
        Thread.sleep(SAVING.toMillis());
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  static final class FailingGame {
    public static void main(String[] args) throws InterruptedException {
      TestFlow flow = new TestFlow();
      flow.script.on(
          "Title.show",
          title -> {
            throw new IllegalStateException("Broken");
          });
      try {
        play(flow);
      } catch (RuntimeException e) {
        System.out.println("The launcher goes on");
        Thread.sleep(Long.MAX_VALUE);
      }
    }
  }

  private static void play(TestFlow flow) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.disableAudio(true);
    new Lwjgl3Application(new SceneFlowGame(() -> flow), window);
  }
}
