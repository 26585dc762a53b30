package dev.sceneflow.runtime;

import dev.sceneflow.runtime.graphics.Canvas;

/** Draws over the waiting picture while a scene is slow to prepare. Runs on the game thread. */
@FunctionalInterface
public interface LoadingIndicator {
  /**
   * Draws one frame.
   *
   * @param progress from 0 to 1
   * @param seconds how long the indicator has been showing
   */
  void draw(Canvas canvas, float progress, float seconds);
}
