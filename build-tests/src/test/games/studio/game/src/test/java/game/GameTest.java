package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.List;
import menus.Help;
import org.junit.jupiter.api.Test;

final class GameTest {
  @Test
  void theGamesRegistryPlaysEveryModulesScenes() {
    assertEquals("game", Title.class.getModule().getName());
    GameServices services = DaggerGameServices.create();
    SceneRegistry registry = services.registry();
    try (HeadlessGame game = HeadlessGame.start(registry)) {
      press(game, Key.TAB, Key.UP);
      assertEquals(6, game.current(Title.class).volume);

      press(game, Key.ENTER, Key.SPACE);
      assertEquals(1, services.saveGame().coins);

      registry.globalNavigator().toHelp();
      game.settle();
      assertEquals(List.of(Level.class, Help.class), game.stack());
    }
  }

  @Test
  void theTestsScenesHaveARegistryOfTheirOwn() {
    try (HeadlessGame game = HeadlessGame.start(TestSceneRegistry.create())) {
      assertEquals(List.of(Rehearsal.class), game.stack());
    }
  }

  private static void press(HeadlessGame game, Key... keys) {
    for (Key key : keys) {
      game.press(key);
      game.settle();
    }
  }
}
