package dev.sceneflow.runtime.host;

import dev.sceneflow.runtime.input.InputEvent;

/**
 * A host's own surface and input, for {@code HeadlessGame} and {@code FlowWalk} to play on in place
 * of theirs. The test kit still starts the director, and keeps its size and clock.
 */
public interface TestHost {
  /** What the game draws on. The test kit never closes it. */
  Surface surface();

  /** Takes in an event that the test made, as if one of the host's devices had. */
  default void post(Director director, InputEvent event) {
    director.post(event);
  }

  /** Takes in a size that the test chose, before the first frame too. */
  default void resize(Director director, int width, int height) {
    director.resize(width, height, 1);
  }

  /** Plays one frame, with whatever the host does around one. */
  default void frame(Director director, double elapsedSeconds) {
    director.frame(elapsedSeconds);
  }
}
