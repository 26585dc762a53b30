package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** A canvas's state, which {@link PenCanvas} writes and a host reads. */
public final class Pen {
  public final Matrix3x2f transform = new Matrix3x2f();

  /** A gradient's start and end, as {@code {x, y, x, y}}. */
  public final float[] gradientLine = new float[4];

  public Color color = Color.WHITE;
  public @Nullable Color gradientEnd;
  public Color tint = Color.WHITE;
  public float opacity = 1;
  public float lineWidth = 1;

  /** Null for the host's default font. */
  public @Nullable CanvasFont font;

  public float textSize = 24;
  public Align align = Align.LEFT;
  public @Nullable Clip clip;

  public void copy(Pen other) {
    copy(other.transform, transform);
    System.arraycopy(other.gradientLine, 0, gradientLine, 0, gradientLine.length);
    color = other.color;
    gradientEnd = other.gradientEnd;
    tint = other.tint;
    opacity = other.opacity;
    lineWidth = other.lineWidth;
    font = other.font;
    textSize = other.textSize;
    align = other.align;
    clip = other.clip;
  }

  /**
   * JOML's own copy, like its {@code identity}, loads sun.misc.Unsafe, which slows the launch and
   * makes JDK 25 print a warning.
   */
  private static void copy(Matrix3x2f from, Matrix3x2f to) {
    to.set(from.m00, from.m01, from.m10, from.m11, from.m20, from.m21);
  }

  /**
   * A rectangle, under the transform that it was given in, inside the clips before it. It keeps its
   * values until its canvas is opened again, and is then used anew.
   */
  public static final class Clip {
    private final Matrix3x2f transform = new Matrix3x2f();
    private @Nullable Clip outer;
    private float x;
    private float y;
    private float width;
    private float height;

    void narrow(Pen pen, float x, float y, float width, float height) {
      set(pen, x, y, width, height);
      pen.clip = this;
    }

    void set(Pen pen, float x, float y, float width, float height) {
      copy(pen.transform, transform);
      this.outer = pen.clip;
      this.x = x;
      this.y = y;
      this.width = width;
      this.height = height;
    }

    public @Nullable Clip outer() {
      return outer;
    }

    public Matrix3x2fc transform() {
      return transform;
    }

    public float x() {
      return x;
    }

    public float y() {
      return y;
    }

    public float width() {
      return width;
    }

    public float height() {
      return height;
    }
  }
}
