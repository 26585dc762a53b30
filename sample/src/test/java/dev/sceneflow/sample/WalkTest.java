package dev.sceneflow.sample;

import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.testing.FlowWalk;
import dev.sceneflow.sample.scenes.SceneRegistry;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Lets the flow test itself. A walk fails if any scene throws or leaks, or if a save does not come
 * back.
 */
class WalkTest {

  private final FlowWalk walk;
  private int games;

  WalkTest(@TempDir Path saves) {
    walk =
        FlowWalk.of(
                () ->
                    SceneRegistry.create(
                        new GameServices(SaveFolder.at(saves.resolve("game" + games++)))))
            .withSaves();
  }

  @Test
  void everyTransitionWorks() {
    walk.everyTransition();
  }

  @Test
  void longRunWorks() {
    walk.randomly(/* seed= */ 1, /* steps= */ 100);
  }
}
