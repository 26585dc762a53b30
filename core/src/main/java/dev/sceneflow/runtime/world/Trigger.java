package dev.sceneflow.runtime.world;

import java.util.Optional;

/** A box that notices entities entering and leaving, and may fire a transition. */
public interface Trigger extends Box {
  /** The name of the transition that it fires when a {@linkplain Role#PLAYER player} enters. */
  Optional<String> transition();
}
