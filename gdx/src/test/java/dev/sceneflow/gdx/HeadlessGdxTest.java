package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.Gdx;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.testing.HeadlessGame;
import org.junit.jupiter.api.Test;

final class HeadlessGdxTest {
  private final TestFlow flow = new TestFlow();

  @Test
  void libGdxSeesTheTestsWindowClockAndClicks() {
    flow.script.on(
        "Title.update",
        title ->
            flow.script.note(
                Gdx.graphics.getWidth()
                    + " "
                    + Math.round(1 / Gdx.graphics.getDeltaTime())
                    + " "
                    + Gdx.input.justTouched()
                    + " "
                    + Gdx.input.getY()));
    try (HeadlessGdx gdx = HeadlessGdx.open();
        HeadlessGame game = HeadlessGame.start(flow, GameOptions.defaults(), gdx)) {
      game.resize(800, 600);
      game.click(30, 40);
      game.step();

      assertThat(flow.script.take()).contains("800 60 true 40");
    }
  }

  @Test
  void aPostedRunnableRunsInTheNextFrameAndMayEndTheGame() {
    try (HeadlessGdx gdx = HeadlessGdx.open();
        HeadlessGame game = HeadlessGame.start(flow, GameOptions.defaults(), gdx)) {
      Gdx.app.postRunnable(Gdx.app::exit);
      assertThat(game.isRunning()).isTrue();

      game.step();

      assertThat(game.isRunning()).isFalse();
    }
  }

  @Test
  void theGameIsTheApplicationsListener() {
    SceneFlowGame own = new SceneFlowGame(() -> flow);
    try (HeadlessGdx gdx = HeadlessGdx.open()) {
      assertThat(gdx.registryOf(own)).isSameInstanceAs(flow);
      assertThat(Gdx.app.getApplicationListener()).isSameInstanceAs(own);
    }
  }

  @Test
  void preferencesLastForOneTest() {
    for (int test = 0; test < 2; test++) {
      HeadlessGdx gdx = HeadlessGdx.open();
      try (gdx) {
        assertThat(Gdx.app.getPreferences("scores").contains("best")).isFalse();
        Gdx.app.getPreferences("scores").putInteger("best", 7).flush();
        assertThat(Gdx.app.getPreferences("scores").getInteger("best")).isEqualTo(7);
      }
    }
  }

  @Test
  void withoutItAScreenAndAScopeNameTheFix() {
    flow.script.on("Title.load", title -> GdxScope.of(title.scope()));

    assertThat(assertThrows(IllegalStateException.class, () -> new SceneScreen() {}))
        .hasMessageThat()
        .contains("HeadlessGdx");
    assertThat(assertThrows(SceneFailure.class, () -> HeadlessGame.start(flow)))
        .hasCauseThat()
        .hasMessageThat()
        .contains("HeadlessGdx");
  }
}
