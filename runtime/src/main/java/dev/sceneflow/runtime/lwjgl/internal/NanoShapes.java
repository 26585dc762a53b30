package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgCircle;
import static org.lwjgl.nanovg.NanoVG.nvgClosePath;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgGlobalAlpha;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgRect;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgShapeAntiAlias;
import static org.lwjgl.nanovg.NanoVG.nvgStroke;
import static org.lwjgl.nanovg.NanoVG.nvgStrokeWidth;

import dev.sceneflow.runtime.internal.canvas.Pen;
import org.joml.Matrix3x2fc;

/**
 * Hands marks to NanoVG. Its limits and tolerances are absolute, so each length is given in pixels,
 * under a transform that turns and stretches but does not scale.
 */
final class NanoShapes {
  /** Thinner than this, a rectangle needs soft edges so as not to fall between pixels. */
  private static final float THIN = 2;

  /** NanoVG reads outside its buffers for a path whose points are so near that it merges them. */
  private static final float SHORTEST = 0.02f;

  private final NanoContext nano;
  private final Typesetter typesetter;
  private final NanoPen nanoPen;
  private final PixelPolygon box = new PixelPolygon();

  NanoShapes(NanoContext nano, Typesetter typesetter) {
    this.nano = nano;
    this.typesetter = typesetter;
    nanoPen = new NanoPen(nano);
  }

  /** Uses the mark up. */
  void draw(Mark mark) {
    Pen pen = mark.pen;
    float scale = PixelGrid.scale(pen.transform);
    float lineWidth = mark.kind.isStroked() ? pen.lineWidth * scale : 1;
    if (!(lineWidth > 0 && Math.abs(pen.transform.determinant()) > 0)) {
      return;
    }
    long context = nano.fitLine(lineWidth);
    nanoPen.set(pen, /* solid= */ mark.kind == Mark.Kind.TEXT);
    float[] v = mark.values;
    if (mark.kind == Mark.Kind.RECT && isHard(pen.transform, v)) {
      fillHard(context, pen.transform, v);
      return;
    }
    nanoPen.place(pen.transform);
    for (int i = 0; i < mark.count; i++) {
      v[i] *= scale;
    }
    switch (mark.kind) {
      case RECT -> fillRect(context, pen, v, scale);
      case STROKED_RECT -> nvgRoundedRect(context, v[0], v[1], v[2], v[3], v[4]);
      case CIRCLE -> {
        nvgCircle(context, v[0], v[1], Math.max(0.5f, Math.abs(v[2])));
        fill(context, pen, 4 * v[2] * v[2]);
      }
      case STROKED_CIRCLE -> nvgCircle(context, v[0], v[1], Math.max(SHORTEST, Math.abs(v[2])));
      case POLYGON -> fillPolygon(context, pen, v, mark.count);
      case LINE -> {
        if (PixelGrid.length(pen.transform, v[2] - v[0], v[3] - v[1]) > SHORTEST * scale) {
          trace(context, v, 4);
        }
      }
      case TEXT -> typesetter.draw(mark, pen.textSize * scale);
    }
    if (mark.kind.isStroked()) {
      nvgStrokeWidth(context, lineWidth);
      nvgStroke(context);
    }
  }

  /** Soft edges would show as seams between tiles. */
  private static boolean isHard(Matrix3x2fc m, float[] rect) {
    return rect[4] <= 0
        && PixelGrid.isUpright(m)
        && Math.min(PixelGrid.length(m, rect[2], 0), PixelGrid.length(m, 0, rect[3])) >= THIN;
  }

  private void fillHard(long context, Matrix3x2fc m, float[] rect) {
    box.setHard(m, rect[0], rect[1], rect[2], rect[3]);
    // Cut to the screen, a huge rectangle loses nothing to rounding.
    box.limit(0, 0, nano.width(), nano.height());
    if (box.count() > 0) {
      nvgShapeAntiAlias(context, false);
      nvgRect(context, box.x(0), box.y(0), box.x(2) - box.x(0), box.y(2) - box.y(0));
      nvgFill(context);
    }
  }

  private static void fillRect(long context, Pen pen, float[] v, float scale) {
    float across = Math.min(1, PixelGrid.length(pen.transform, v[2], 0) / scale);
    float down = Math.min(1, PixelGrid.length(pen.transform, 0, v[3]) / scale);
    if (across * down > 0) {
      float width = v[2] / across;
      float height = v[3] / down;
      nvgRoundedRect(
          context, v[0] + (v[2] - width) / 2, v[1] + (v[3] - height) / 2, width, height, v[4]);
      fill(context, pen, across * down);
    }
  }

  private void fillPolygon(long context, Pen pen, float[] v, int count) {
    double twiceArea = 0;
    double reach = 0;
    for (int i = 2; i + 2 < count; i += 2) {
      double x = v[i] - v[0];
      double y = v[i + 1] - v[1];
      double nextX = v[i + 2] - v[0];
      double nextY = v[i + 3] - v[1];
      twiceArea += Math.abs(x * nextY - y * nextX);
      reach = Math.max(reach, Math.max(x * x + y * y, nextX * nextX + nextY * nextY));
    }
    if (twiceArea > SHORTEST) {
      trace(context, v, count);
      nvgClosePath(context);
      nano.useStencil();
      fill(context, pen, (float) (twiceArea / Math.sqrt(reach)));
    }
  }

  private static void trace(long context, float[] points, int count) {
    nvgMoveTo(context, points[0], points[1]);
    for (int i = 2; i < count; i += 2) {
      nvgLineTo(context, points[i], points[i + 1]);
    }
  }

  /** NanoVG draws nothing thinner than a pixel, so what covers only a part of one is faded. */
  private static void fill(long context, Pen pen, float covered) {
    nvgGlobalAlpha(context, pen.opacity * Math.min(1, covered));
    nvgFill(context);
  }
}
