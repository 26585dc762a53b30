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
import dev.sceneflow.runtime.world.Entity;
import java.time.Duration;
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
  void eatingEveryBerryOfBothMapsWins() {
    try (HeadlessGame game = HeadlessGame.start(registry, GameOptions.defaults(), gdx)) {
      click(game, "Play");
      walk(
          game, 9.5f, 9.5f, 3.5f, 9.5f, 1.5f, 1.5f, 16.5f, 1.5f, 16.5f, 2.5f, 18.5f, 4, 18.5f, 7,
          20, 7);
      assertThat(game.group(Basket.class).berries).hasSize(2);
      assertThat(kit.assets.getAssetNames()).containsAtLeast("maps/wood.tmx", Level.SHEET);
      assertThat(kit.assets.isLoaded("maps/meadow.tmx")).isFalse();

      walk(game, 10.5f, 6.5f, 9.5f, 3.5f, 14, 3.5f, 15.5f, 2.5f, 15.5f, 9.5f, 14.5f, 9.5f);

      assertThat(game.stack()).containsExactly(Won.class);
      assertThat(kit.assets.getLoadedAssets()).isEqualTo(0);
    }
  }

  @Test
  void aHedgeBlocks() {
    try (HeadlessGame game = HeadlessGame.start(registry, GameOptions.defaults(), gdx)) {
      click(game, "Play");
      walk(game, 1.5f, 6.5f);

      assertThat(game.current(Level.class).hedgehog.x()).isWithin(0.5f).of(6 * 16 + 5);
    }
  }

  @Test
  void theLevelStandsStillBeneathThePause() {
    try (HeadlessGame game = HeadlessGame.start(registry, GameOptions.defaults(), gdx)) {
      click(game, "Play");
      Entity hedgehog = game.current(Level.class).hedgehog;
      game.press(Key.BACK);
      game.settle();
      float x = hedgehog.x();

      game.hold(Key.RIGHT);
      game.advance(Duration.ofSeconds(1));
      assertThat(game.stack()).containsExactly(Level.class, Pause.class).inOrder();
      assertThat(hedgehog.x()).isEqualTo(x);

      game.release(Key.RIGHT);
      click(game, "Resume");
      game.hold(Key.RIGHT);
      game.advance(Duration.ofMillis(500));
      assertThat(hedgehog.x()).isWithin(0.01f).of(x + 3 * 16);
    }
  }

  /** Points at each column and row in turn, until the screen changes. */
  private static void walk(HeadlessGame game, float... route) {
    Object level = game.current(Level.class);
    for (int i = 0; i < route.length; i += 2) {
      // Tiles are 60 units wide in the test's window, between bars of 40.
      game.movePointer(40 + 60 * route[i], 60 * route[i + 1]);
      game.hold(MouseButton.LEFT);
      for (int frame = 0; frame < 240 && game.current(Object.class).equals(level); frame++) {
        game.step();
        game.settle();
      }
      game.release(MouseButton.LEFT);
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
