package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.sample.scenes.Play;
import dev.sceneflow.sample.scenes.PlayDefinition;
import dev.sceneflow.sample.scenes.SceneRegistry;
import dev.sceneflow.sample.scenes.Shop;
import org.junit.jupiter.api.Test;

/** A test need not play its way to the scene that it is about. */
class StartTest {
  private final SceneRegistry registry = SceneRegistry.create(new GameServices());

  @Test
  void shopOpensOverAPlace() {
    try (HeadlessGame game = HeadlessGame.start(registry.startAtShop())) {
      assertThat(game.stack()).containsExactly(Play.class, Shop.class).inOrder();
    }
  }

  @Test
  void stairsLeadOutOfTheCrypt() {
    try (HeadlessGame game =
        HeadlessGame.start(registry.startAtPlay(PlayDefinition.DUNGEON, "stairs"))) {
      new Pilot(game).walk(16, 19);

      assertThat(game.texts()).contains("The Wilds");
    }
  }
}
