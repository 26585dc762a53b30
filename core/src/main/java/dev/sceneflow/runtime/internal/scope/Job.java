package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.Cancellable;

/** Something that a scope runs later, on the game thread. */
interface Job extends Cancellable {
  /** Runs the job if it is due by the scope's clock. */
  void run(long nowNanos) throws Throwable;

  boolean isOver();
}
