package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.sample.scenes.Play;
import dev.sceneflow.sample.scenes.PlayDefinition;
import dev.sceneflow.sample.scenes.SceneRegistry;
import dev.sceneflow.sample.scenes.Shop;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test need not play its way to the scene that it is about. */
class StartTest {
  private final SceneRegistry registry;

  StartTest(@TempDir Path saves) {
    registry = SceneRegistry.create(new GameServices(SaveFolder.at(saves)));
  }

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
