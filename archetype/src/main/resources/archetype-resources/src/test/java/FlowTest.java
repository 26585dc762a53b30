package ${package};

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.FlowWalk;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays the game with no display. */
final class FlowTest {
  /** Covers each scene that you add, too. */
  @Test
  void noTransitionThrowsOrLeaks() {
    FlowWalk.of(SceneRegistry::create).everyTransition();
  }

  @Test
  void poppingEveryBalloonLeadsBackToTheTitle() {
    try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
      game.press(Key.ENTER);
      game.settle();
      assertEquals(List.of(Level.class), game.stack());

      for (int i = 0; i < 3; i++) {
        game.press(Key.SPACE);
        game.settle();
      }
      assertEquals(List.of(Title.class), game.stack());
    }
  }
}
