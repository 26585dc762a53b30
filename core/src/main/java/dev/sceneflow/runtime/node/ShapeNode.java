package dev.sceneflow.runtime.node;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;

/** A rectangle, a circle or a polygon. It starts white, with no outline. */
public final class ShapeNode extends Node {
  private final Shape shape;
  private Color color = Color.WHITE;
  private Color outlineColor = Color.WHITE;
  private float outlineWidth;

  private ShapeNode(Shape shape) {
    this.shape = shape;
  }

  /** A rectangle with its top left corner at the origin. */
  public static ShapeNode rect(float width, float height) {
    return rect(width, height, 0);
  }

  /** A rectangle with rounded corners, and its top left at the origin. */
  public static ShapeNode rect(float width, float height, float cornerRadius) {
    return new ShapeNode(
        new Shape.Rect(
            Lengths.require("width", width),
            Lengths.require("height", height),
            Lengths.require("corner radius", cornerRadius)));
  }

  /** A circle about the origin. */
  public static ShapeNode circle(float radius) {
    return new ShapeNode(new Shape.Circle(Lengths.require("radius", radius)));
  }

  /** A polygon, given as x and y of each of three or more corners in turn. */
  public static ShapeNode polygon(float... coordinates) {
    if (coordinates.length < 6 || coordinates.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A polygon needs an x and a y for each of three or more corners, but got "
              + coordinates.length
              + " numbers.");
    }
    return new ShapeNode(new Shape.Polygon(coordinates));
  }

  /** Sets the colour inside. A transparent one leaves the outline, and the area to click. */
  public ShapeNode color(Color color) {
    this.color = requireNonNull(color);
    return this;
  }

  /** Sets the outline. A width of 0 removes it. */
  public ShapeNode outline(Color color, float width) {
    outlineWidth = Lengths.require("outline's width", width);
    outlineColor = requireNonNull(color);
    return this;
  }

  @Override
  protected void paint(Canvas canvas) {
    shape.fill(canvas.color(color));
    if (outlineWidth > 0) {
      shape.outline(canvas.color(outlineColor).lineWidth(outlineWidth));
    }
  }

  @Override
  protected boolean contains(float x, float y) {
    return shape.contains(x, y);
  }
}
