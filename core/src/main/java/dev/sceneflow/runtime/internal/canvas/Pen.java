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
  public float opacity = 1;
  public float lineWidth = 1;

  /** Null for the host's default font. */
  public @Nullable CanvasFont font;

  public float textSize = 24;
  public Align align = Align.LEFT;
  public @Nullable Clip clip;

  void copy(Pen other) {
    copy(other.transform, transform);
    System.arraycopy(other.gradientLine, 0, gradientLine, 0, gradientLine.length);
    color = other.color;
    gradientEnd = other.gradientEnd;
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
  private static Matrix3x2f copy(Matrix3x2f from, Matrix3x2f to) {
    return to.set(from.m00, from.m01, from.m10, from.m11, from.m20, from.m21);
  }

  void clip(float x, float y, float width, float height) {
    clip = new Clip(clip, copy(transform, new Matrix3x2f()), x, y, width, height);
  }

  /** A rectangle, under the transform that it was given in, inside the clips before it. */
  public record Clip(
      @Nullable Clip outer, Matrix3x2fc transform, float x, float y, float width, float height) {}
}
