package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.graphics.Color;

/** One thing that a canvas drew. Positions are in window units, after the canvas's transforms. */
public final class Drawn {
  private final Kind kind;
  private final String content;
  private final Color color;
  private final boolean crisp;
  private final float[] bounds;

  /** The bounds are left, top, right and bottom. */
  Drawn(Kind kind, String content, Color color, boolean crisp, float... bounds) {
    this.kind = kind;
    this.content = content;
    this.color = color;
    this.crisp = crisp;
    this.bounds = bounds;
  }

  /** What was drawn. */
  public Kind kind() {
    return kind;
  }

  /** A text's characters, however it was wrapped, or an image's name, and otherwise nothing. */
  public String content() {
    return content;
  }

  /**
   * Its colour, with the canvas's opacity applied. A gradient gives its first colour, and an image
   * its tint.
   */
  public Color color() {
    return color;
  }

  /** Whether it is an image with nearest filtering. */
  public boolean isCrisp() {
    return crisp;
  }

  /** The left edge of the box around it. */
  public float x() {
    return bounds[0];
  }

  /** The top edge of the box around it. */
  public float y() {
    return bounds[1];
  }

  /**
   * The width of the box around it. With no font at hand, each character counts as half the text
   * size.
   */
  public float width() {
    return bounds[2] - bounds[0];
  }

  /** The height of the box around it. */
  public float height() {
    return bounds[3] - bounds[1];
  }

  @Override
  public String toString() {
    String what = content.isEmpty() ? kind.toString() : kind + " \"" + content + "\"";
    return what + " at " + x() + "," + y() + " size " + width() + "x" + height() + " in " + color;
  }

  /** Which of the canvas's methods drew it. */
  public enum Kind {
    CLEAR,
    RECT,
    STROKED_RECT,
    CIRCLE,
    STROKED_CIRCLE,
    POLYGON,
    LINE,
    IMAGE,
    TEXT
  }
}
