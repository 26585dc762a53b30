package dev.sceneflow.runtime.input;

/**
 * One direction of a pad's axis, which can be bound like a button.
 *
 * @param axis the axis
 * @param isPositive whether it is the direction right, down or pulled
 */
public record HalfAxis(PadAxis axis, boolean isPositive) {
  /** Right, down, or a pulled trigger. */
  public static HalfAxis positive(PadAxis axis) {
    return new HalfAxis(axis, true);
  }

  /** Left or up. */
  public static HalfAxis negative(PadAxis axis) {
    return new HalfAxis(axis, false);
  }
}
