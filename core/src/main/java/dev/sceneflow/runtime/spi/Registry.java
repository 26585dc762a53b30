package dev.sceneflow.runtime.spi;

import dev.sceneflow.model.TransitionTable;

/** A game's scenes, ready for a host to play. The generated {@code SceneRegistry} is one. */
public interface Registry {
  /** The game's flow. */
  default TransitionTable transitions() {
    return wiring().table();
  }

  /** What the runtime needs in order to play the flow. */
  Wiring wiring();
}
