package dev.sceneflow.runtime.internal.canvas;

/**
 * Which part of an image goes where, which {@link PenCanvas} writes and a host reads. A negative
 * width or height, of either rectangle, mirrors it.
 */
public final class Sprite {
  /**
   * Whether it is enlarged with nearest filtering. Otherwise, and when it shrinks, it is linear.
   */
  public boolean crisp;

  public float sourceX;
  public float sourceY;
  public float sourceWidth;
  public float sourceHeight;
  public float x;
  public float y;
  public float width;
  public float height;
}
