package dev.sceneflow.runtime;

/** A navigator's answer to a request. A request never throws, and never acts inside its caller. */
public enum Outcome {
  /** The change will come between frames. */
  ACCEPTED,
  /** Another request came first, or a global push's target is on the stack already. */
  BUSY,
  /** The scene is covered or gone, or the game is not running. */
  INACTIVE,
  /** The transition's guard returned false. */
  GUARDED
}
