package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgGlobalAlpha;
import static org.lwjgl.nanovg.NanoVG.nvgIntersectScissor;
import static org.lwjgl.nanovg.NanoVG.nvgLinearGradient;
import static org.lwjgl.nanovg.NanoVG.nvgRGBA;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokePaint;
import static org.lwjgl.nanovg.NanoVG.nvgTransform;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.Pen;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;

/** Hands a pen to NanoVG, before each shape: its own stack silently stops at a depth of 32. */
final class NanoPen {
  private final NanoContext nano;
  private final NVGColor first = NVGColor.create();
  private final NVGColor second = NVGColor.create();
  private final NVGPaint paint = NVGPaint.create();
  private final PixelPolygon box = new PixelPolygon();

  NanoPen(NanoContext nano) {
    this.nano = nano;
  }

  /** Starts a path in the screen's pixels, with the pen's clip, opacity and paint. */
  void set(Pen pen, boolean solid) {
    long context = nano.context();
    nvgReset(context);
    clip(pen.clip);
    nano.usePixels();
    nvgGlobalAlpha(context, pen.opacity);
    if (solid || pen.gradientEnd == null) {
      nvgFillColor(context, set(first, pen.color));
      nvgStrokeColor(context, first);
    } else {
      set(first, pen.color);
      set(second, pen.gradientEnd);
      gradient(pen.transform, pen.gradientLine);
      nvgFillPaint(context, paint);
      nvgStrokePaint(context, paint);
    }
    nvgBeginPath(context);
  }

  /** Goes from the screen's pixels to a transform, less its {@linkplain PixelGrid#scale scale}. */
  void place(Matrix3x2fc m) {
    float scale = PixelGrid.scale(m);
    nvgTransform(
        nano.context(),
        m.m00() / scale,
        m.m01() / scale,
        m.m10() / scale,
        m.m11() / scale,
        m.m20(),
        m.m21());
  }

  private void clip(Pen.@Nullable Clip clip) {
    if (clip == null) {
      return;
    }
    clip(clip.outer());
    nano.usePixels();
    Matrix3x2fc m = clip.transform();
    if (PixelGrid.isUpright(m)) {
      box.setHard(m, clip.x(), clip.y(), clip.width(), clip.height());
      box.limit(0, 0, nano.width(), nano.height());
      nvgIntersectScissor(
          nano.context(), box.x(0), box.y(0), box.x(2) - box.x(0), box.y(2) - box.y(0));
    } else {
      float scale = PixelGrid.scale(m);
      place(m);
      nvgIntersectScissor(
          nano.context(),
          clip.x() * scale,
          clip.y() * scale,
          clip.width() * scale,
          clip.height() * scale);
    }
  }

  /**
   * NanoVG's gradients are at least a unit long, and reach only so far to either side. So this is
   * the same gradient in pixels, along a line through the screen's corner.
   */
  private void gradient(Matrix3x2fc m, float[] line) {
    double x = line[2] - line[0];
    double y = line[3] - line[1];
    double squared = x * x + y * y;
    // A gradient of no length is a step, from above its point to below.
    double downward = squared == 0 ? 1 : y;
    // Stretched or sheared, its bands are no longer square to its line.
    double normalX = (m.m11() * x - m.m01() * downward) / m.determinant();
    double normalY = (m.m00() * downward - m.m10() * x) / m.determinant();
    double norm = Math.sqrt(normalX * normalX + normalY * normalY);
    normalX /= norm;
    normalY /= norm;
    double start =
        normalX * PixelGrid.x(m, line[0], line[1]) + normalY * PixelGrid.y(m, line[0], line[1]);
    double end = start + Math.max(1, squared / norm);
    nvgLinearGradient(
        nano.context(),
        (float) (normalX * start),
        (float) (normalY * start),
        (float) (normalX * end),
        (float) (normalY * end),
        first,
        second,
        paint);
  }

  private static NVGColor set(NVGColor target, Color color) {
    int argb = color.argb();
    return nvgRGBA(
        (byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), target);
  }
}
