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

  /** Plays one frame, with whatever the host does around one. */
  default void frame(Director director, double elapsedSeconds) {
    director.frame(elapsedSeconds);
  }
}
