package dev.sceneflow.model.runs;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.definition.PlaceInfo;

/** What a game's code names, which only the compiler can see. */
public interface Mentions {
  /** Any method may be called, and any place passed. */
  Mentions UNKNOWN = new Mentions() {};

  /** Whether the navigator's method for this transition may be called. */
  default boolean calls(TransitionInfo transition) {
    return true;
  }

  /** Whether the place is known to be named, which makes it the one for a proof to start from. */
  default boolean names(PlaceInfo place) {
    return false;
  }
}
