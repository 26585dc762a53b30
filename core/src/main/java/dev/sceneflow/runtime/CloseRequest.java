package dev.sceneflow.runtime;

/** The player's wish to close the window, as an {@code @OnCloseRequest} hook gets it. */
public interface CloseRequest {
  /** Keeps the game running. The scenes further down the stack are not asked. */
  void veto();
}
