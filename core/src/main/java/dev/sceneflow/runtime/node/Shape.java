package dev.sceneflow.runtime.node;

import dev.sceneflow.runtime.graphics.Canvas;

/** The geometry of a {@link ShapeNode}. */
interface Shape {
  void fill(Canvas canvas);

  void outline(Canvas canvas);

  boolean contains(float x, float y);

  record Rect(float width, float height, float cornerRadius) implements Shape {
    @Override
    public void fill(Canvas canvas) {
      canvas.rect(0, 0, width, height, cornerRadius);
    }

    @Override
    public void outline(Canvas canvas) {
      canvas.strokeRect(0, 0, width, height, cornerRadius);
    }

    @Override
    public boolean contains(float x, float y) {
      float radius = Math.min(cornerRadius, Math.min(width, height) / 2);
      float pastX = Math.max(0, Math.abs(x - width / 2) - (width / 2 - radius));
      float pastY = Math.max(0, Math.abs(y - height / 2) - (height / 2 - radius));
      return pastX * pastX + pastY * pastY <= radius * radius;
    }
  }

  record Circle(float radius) implements Shape {
    @Override
    public void fill(Canvas canvas) {
      canvas.circle(0, 0, radius);
    }

    @Override
    public void outline(Canvas canvas) {
      canvas.strokeCircle(0, 0, radius);
    }

    @Override
    public boolean contains(float x, float y) {
      return x * x + y * y <= radius * radius;
    }
  }

  final class Polygon implements Shape {
    private final float[] xy;

    Polygon(float[] coordinates) {
      xy = coordinates.clone();
    }

    @Override
    public void fill(Canvas canvas) {
      canvas.polygon(xy);
    }

    @Override
    public void outline(Canvas canvas) {
      for (int from = 0; from < xy.length; from += 2) {
        int to = (from + 2) % xy.length;
        canvas.line(xy[from], xy[from + 1], xy[to], xy[to + 1]);
      }
    }

    /** A point is inside if a ray from it to the right crosses an odd number of edges. */
    @Override
    public boolean contains(float x, float y) {
      boolean inside = false;
      for (int from = 0; from < xy.length; from += 2) {
        int to = (from + 2) % xy.length;
        if ((xy[from + 1] > y) != (xy[to + 1] > y)) {
          float along = (y - xy[from + 1]) / (xy[to + 1] - xy[from + 1]);
          inside ^= x < xy[from] + along * (xy[to] - xy[from]);
        }
      }
      return inside;
    }
  }
}
