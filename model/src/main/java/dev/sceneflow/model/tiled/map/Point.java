package dev.sceneflow.model.tiled.map;

/** Two numbers: a position, an offset or a pair of factors. */
public record Point(double x, double y) {
  public static final Point ZERO = new Point(0, 0);

  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  public Point half() {
    return new Point(x / 2, y / 2);
  }

  public Point times(Point factors) {
    return new Point(x * factors.x, y * factors.y);
  }

  /** Turned clockwise about the origin, given that y points down. */
  public Point turned(double degrees) {
    if (degrees == 0) {
      return this;
    }
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    return new Point(x * cos - y * sin, x * sin + y * cos);
  }
}
