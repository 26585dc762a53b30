package dev.sceneflow.runtime.internal.director;

/**
 * Where a change is. It passes through these in order, and skips those with nothing to wait for.
 */
enum Phase {
  /** No change is under way. */
  IDLE,
  /** The new scene prepares while the old one runs on. */
  PRELOADING,
  /** The effect covers the old scene. It ends with the old scene leaving. */
  COVERING,
  /**
   * The new scene prepares behind the effect. It ends with the new scene loading and being shown.
   */
  PREPARING,
  /** The effect reveals the new scene. */
  REVEALING
}
