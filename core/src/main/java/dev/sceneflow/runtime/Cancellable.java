package dev.sceneflow.runtime;

/** A timer or a background task, which may be stopped before its scope closes. */
public interface Cancellable {
  /** Stops it, so that its callback runs no more. Does nothing the second time. */
  void cancel();
}
