package dev.sceneflow.gdx.internal.graphics;

/** The one shape that rectangles, circles, lines and outlines are. One serves shape after shape. */
final class RoundedBox {
  float halfWidth;
  float halfHeight;
  float radius;

  /** How far in from its edge it is painted. */
  float thickness;

  RoundedBox filled(float width, float height, float cornerRadius) {
    halfWidth = Math.abs(width) / 2;
    halfHeight = Math.abs(height) / 2;
    thickness = 2 * Math.min(halfWidth, halfHeight);
    radius = Math.max(0, Math.min(cornerRadius, thickness / 2));
    return this;
  }

  /** The line is centred on the edge. A sharp corner stays sharp. */
  RoundedBox outlined(float width, float height, float cornerRadius, float lineWidth) {
    filled(width, height, cornerRadius);
    halfWidth += lineWidth / 2;
    halfHeight += lineWidth / 2;
    radius += radius > 0 ? lineWidth / 2 : 0;
    thickness = lineWidth;
    return this;
  }
}
