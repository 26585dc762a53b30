package dev.sceneflow.forage;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.sceneflow.gdx.HeadlessGdx;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.testing.FlowWalk;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Plays the game with no display. */
final class ForageTest {
  @AutoClose private final HeadlessGdx gdx = HeadlessGdx.open();
  private final Kit kit = new Kit();
  private final SceneRegistry registry = SceneRegistry.create(() -> kit);

  @Test
  void everyTransitionWorks() {
    FlowWalk.of(() -> SceneRegistry.create(() -> kit)).withHost(gdx).everyTransition();

    assertThat(kit.assets.getLoadedAssets()).isEqualTo(0);
  }

  @Test
  void eatingEveryBerryWins() {
    try (HeadlessGame game = HeadlessGame.start(registry, GameOptions.defaults(), gdx)) {
      click(game, "Play");
      Meadow meadow = game.current(Level.class).meadow;
      assertThat(meadow.berries).hasSize(4);

      game.hold(MouseButton.LEFT);
      for (Vector2 spot :
          List.of(
              new Vector2(9.5f, 3.5f),
              new Vector2(3.5f, 2.5f),
              new Vector2(3.5f, 9.5f),
              new Vector2(3.5f, 10.5f),
              new Vector2(16.5f, 10.5f),
              new Vector2(17.5f, 8.5f),
              new Vector2(16.5f, 9.5f),
              new Vector2(18.5f, 7.5f),
              new Vector2(18.5f, 2.5f),
              new Vector2(16.5f, 2.5f))) {
        // Tiles are 60 units wide in the test's window, between bars of 40.
        game.movePointer(40 + 60 * spot.x, 720 - 60 * spot.y);
        game.advance(Duration.ofSeconds(3));
      }

      assertThat(game.stack()).containsExactly(Won.class);
      assertThat(kit.assets.isLoaded(Level.SHEET)).isFalse();
    }
  }

  @Test
  void theLevelStandsStillBeneathThePause() {
    try (HeadlessGame game = HeadlessGame.start(registry, GameOptions.defaults(), gdx)) {
      click(game, "Play");
      Vector2 hedgehog = game.current(Level.class).meadow.hedgehog;
      game.press(Key.BACK);
      game.settle();
      float x = hedgehog.x;

      game.hold(Key.RIGHT);
      game.advance(Duration.ofSeconds(1));
      assertThat(game.stack()).containsExactly(Level.class, Pause.class).inOrder();
      assertThat(hedgehog.x).isEqualTo(x);

      game.release(Key.RIGHT);
      click(game, "Resume");
      game.hold(Key.RIGHT);
      game.advance(Duration.ofMillis(500));
      assertThat(hedgehog.x).isWithin(0.01f).of(x + 3);
    }
  }

  private static void click(HeadlessGame game, String name) {
    // A table lays its widgets out when it is first drawn.
    game.step();
    Actor button = game.current(StageScreen.class).table.findActor(name);
    Vector2 middle =
        button.localToScreenCoordinates(
            new Vector2(button.getWidth(), button.getHeight()).scl(0.5f));
    game.click(middle.x, middle.y);
    game.settle();
  }
}
