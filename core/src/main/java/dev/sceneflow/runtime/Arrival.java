package dev.sceneflow.runtime;

import java.util.Optional;

/** Tells an {@code @OnShow} hook how its scene came to be on top. */
public interface Arrival {
  /** The scene that was on top before; empty for the game's first. */
  Optional<Class<?>> previous();

  /** Whether the scene was uncovered by one above it going back, and not newly visited. */
  boolean isReturn();
}
