package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgGlobalAlpha;
import static org.lwjgl.nanovg.NanoVG.nvgImagePattern;
import static org.lwjgl.nanovg.NanoVG.nvgIntersectScissor;
import static org.lwjgl.nanovg.NanoVG.nvgLinearGradient;
import static org.lwjgl.nanovg.NanoVG.nvgRGBA;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgResetTransform;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokePaint;
import static org.lwjgl.nanovg.NanoVG.nvgTransform;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.Pen;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;

/** Hands a pen to NanoVG: where it draws, and in what colour, gradient or image. */
final class NanoPen {
  private final NVGColor first = NVGColor.create();
  private final NVGColor second = NVGColor.create();
  private final NVGPaint paint = NVGPaint.create();

  /** Starts afresh with the pen's clip, transform and opacity. */
  void place(long context, Pen pen) {
    nvgReset(context);
    clip(context, pen.clip);
    transform(context, pen.transform);
    nvgGlobalAlpha(context, pen.opacity);
  }

  /** Sets what fills and outlines are painted in. */
  void paint(long context, Pen pen) {
    if (pen.gradientEnd == null) {
      paint(context, pen.color);
      return;
    }
    float[] line = pen.gradientLine;
    nvgLinearGradient(
        context,
        line[0],
        line[1],
        line[2],
        line[3],
        set(first, pen.color),
        set(second, pen.gradientEnd),
        paint);
    nvgFillPaint(context, paint);
    nvgStrokePaint(context, paint);
  }

  void paint(long context, Color color) {
    nvgFillColor(context, set(first, color));
    nvgStrokeColor(context, first);
  }

  /** Fills with an image whose whole extent is this rectangle. */
  void paint(long context, int image, Color tint, float x, float y, float width, float height) {
    nvgImagePattern(context, x, y, width, height, 0, image, 1, paint);
    nvgFillPaint(context, paint.innerColor(set(first, tint)));
  }

  private static void clip(long context, Pen.@Nullable Clip clip) {
    if (clip != null) {
      clip(context, clip.outer());
      transform(context, clip.transform());
      nvgIntersectScissor(context, clip.x(), clip.y(), clip.width(), clip.height());
    }
  }

  private static void transform(long context, Matrix3x2fc m) {
    nvgResetTransform(context);
    nvgTransform(context, m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
  }

  private static NVGColor set(NVGColor target, Color color) {
    int argb = color.argb();
    return nvgRGBA(
        (byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), target);
  }
}
