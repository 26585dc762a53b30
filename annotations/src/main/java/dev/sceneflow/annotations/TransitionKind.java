package dev.sceneflow.annotations;

/** What a transition does to the stack of scenes. */
public enum TransitionKind {
  /** Swaps the top scene for the target. */
  REPLACE,
  /** Covers the top scene, which is hidden until the target goes {@link Back}. */
  PUSH,
  /** Unloads the whole stack, top first, and leaves the target alone on it. */
  RESET
}
