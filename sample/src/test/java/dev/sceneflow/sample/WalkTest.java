package dev.sceneflow.sample;

import dev.sceneflow.runtime.testing.FlowWalk;
import dev.sceneflow.sample.scenes.SceneRegistry;
import org.junit.jupiter.api.Test;

/** Lets the flow test itself. A walk fails if any scene throws or leaks. */
class WalkTest {

  private final FlowWalk walk = FlowWalk.of(() -> SceneRegistry.create(new GameServices()));

  @Test
  void everyTransitionWorks() {
    walk.everyTransition();
  }

  @Test
  void longRunWorks() {
    walk.randomly(/* seed= */ 1, /* steps= */ 100);
  }
}
