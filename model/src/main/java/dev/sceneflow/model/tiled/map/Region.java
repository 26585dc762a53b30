package dev.sceneflow.model.tiled.map;

/** A rectangle of cells, or of an image's pixels. */
public record Region(int x, int y, int width, int height) {
  public static final Region EMPTY = new Region(0, 0, 0, 0);

  public long size() {
    return (long) width * height;
  }

  /** The smallest area around this one and {@code other}. */
  public Region union(Region other) {
    if (size() == 0 || other.size() == 0) {
      return size() == 0 ? other : this;
    }
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Region(
        left,
        top,
        Math.max(x + width, other.x + other.width) - left,
        Math.max(y + height, other.y + other.height) - top);
  }
}
