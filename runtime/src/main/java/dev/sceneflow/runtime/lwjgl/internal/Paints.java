package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgImagePattern;
import static org.lwjgl.nanovg.NanoVG.nvgLinearGradient;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeColor;
import static org.lwjgl.nanovg.NanoVG.nvgStrokePaint;

import dev.sceneflow.runtime.graphics.Color;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;

/** Hands colours, gradients and images to NanoVG. */
final class Paints {
  private final NVGColor first = NVGColor.create();
  private final NVGColor second = NVGColor.create();
  private final NVGPaint paint = NVGPaint.create();

  /** Sets what fills and outlines are painted in. */
  void use(long context, Pen pen) {
    if (pen.gradientEnd == null) {
      use(context, pen.color);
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

  void use(long context, Color color) {
    nvgFillColor(context, set(first, color));
    nvgStrokeColor(context, first);
  }

  /** Fills with an image whose whole extent is this rectangle. */
  void use(long context, int image, float x, float y, float width, float height) {
    nvgFillPaint(context, nvgImagePattern(context, x, y, width, height, 0, image, 1, paint));
  }

  private static NVGColor set(NVGColor target, Color color) {
    int argb = color.argb();
    return target
        .r(channel(argb >> 16))
        .g(channel(argb >> 8))
        .b(channel(argb))
        .a(channel(argb >> 24));
  }

  private static float channel(int lowByte) {
    return (lowByte & 0xFF) / 255f;
  }
}
