package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgGlobalAlpha;
import static org.lwjgl.nanovg.NanoVG.nvgIntersectScissor;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgResetTransform;
import static org.lwjgl.nanovg.NanoVG.nvgTransform;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import org.jspecify.annotations.Nullable;

/**
 * A canvas's state. It is kept here because NanoVG silently stops saving its own at a depth of 32.
 */
final class Pen {
  /** Maps (x, y) to (ax + cy + e, bx + dy + f), as {@code {a, b, c, d, e, f}}. */
  final float[] transform = {1, 0, 0, 1, 0, 0};

  /** A gradient's start and end, as {@code {x, y, x, y}}. */
  final float[] gradientLine = new float[4];

  Color color = Color.WHITE;
  @Nullable Color gradientEnd;
  float opacity = 1;
  float lineWidth = 1;
  @Nullable NanoFont font;
  float textSize = 24;
  Align align = Align.LEFT;
  @Nullable Clip clip;

  void copy(Pen other) {
    System.arraycopy(other.transform, 0, transform, 0, transform.length);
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

  /** Applies another transform, in the same notation, before the current one. */
  void concatenate(float a, float b, float c, float d, float e, float f) {
    for (int axis = 0; axis < 2; axis++) {
      float perX = transform[axis];
      float perY = transform[axis + 2];
      transform[axis] = perX * a + perY * b;
      transform[axis + 2] = perX * c + perY * d;
      transform[axis + 4] += perX * e + perY * f;
    }
  }

  void clip(float x, float y, float width, float height) {
    clip = new Clip(clip, transform.clone(), x, y, width, height);
  }

  /** How long a step is after the transform. */
  float distance(float x, float y) {
    float across = transform[0] * x + transform[2] * y;
    float down = transform[1] * x + transform[3] * y;
    return (float) Math.sqrt(across * across + down * down);
  }

  boolean isUpright() {
    return transform[1] == 0 && transform[2] == 0;
  }

  /** Makes this NanoVG's transform, clip and opacity. */
  void applyTo(long context) {
    nvgReset(context);
    if (clip != null) {
      clip.applyTo(context);
    }
    setTransform(context, transform);
    nvgGlobalAlpha(context, opacity);
  }

  private static void setTransform(long context, float[] t) {
    nvgResetTransform(context);
    nvgTransform(context, t[0], t[1], t[2], t[3], t[4], t[5]);
  }

  /** A rectangle, under the transform that it was given in, inside the clips before it. */
  static final class Clip {
    private final @Nullable Clip outer;
    private final float[] transform;
    private final float x;
    private final float y;
    private final float width;
    private final float height;

    private Clip(
        @Nullable Clip outer, float[] transform, float x, float y, float width, float height) {
      this.outer = outer;
      this.transform = transform;
      this.x = x;
      this.y = y;
      this.width = width;
      this.height = height;
    }

    private void applyTo(long context) {
      if (outer != null) {
        outer.applyTo(context);
      }
      setTransform(context, transform);
      nvgIntersectScissor(context, x, y, width, height);
    }
  }
}
