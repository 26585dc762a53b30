package dev.sceneflow.runtime;

/** How an {@code @OnPrepare} hook tells how far it is. Safe on any thread. */
public interface Progress {
  /** Says that {@code done} of {@code total} steps are done. What the player sees never falls. */
  void report(long done, long total);

  /** Whether the scene will never start, so that the hook should return. */
  boolean isCancelled();
}
