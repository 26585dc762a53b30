package dev.sceneflow.runtime.devtools.inspector;

/** A rectangle of the inspector. */
record Area(float x, float y, float width, float height) {
  float right() {
    return x + width;
  }

  float bottom() {
    return y + height;
  }

  boolean contains(float pointX, float pointY) {
    return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
  }

  boolean overlaps(Area other) {
    return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
  }

  /** The part of this that is inside {@code other}. */
  Area within(Area other) {
    float left = Math.max(x, other.x);
    float top = Math.max(y, other.y);
    return new Area(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  Area inset(float margin) {
    return new Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  }

  Area top(float part) {
    return new Area(x, y, width, part);
  }

  Area withoutTop(float part) {
    return new Area(x, y + part, width, height - part);
  }

  Area left(float part) {
    return new Area(x, y, part, height);
  }

  Area withoutLeft(float part) {
    return new Area(x + part, y, width - part, height);
  }
}
