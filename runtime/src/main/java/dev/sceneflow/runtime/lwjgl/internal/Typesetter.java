package dev.sceneflow.runtime.lwjgl.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.nvgFontFaceId;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;

import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.TextLayout;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/** Draws and measures lines of text. */
final class Typesetter {
  private final NanoContext nano;

  /** One line as UTF-8. LWJGL's own encoding uses a stack that a long line would overflow. */
  private ByteBuffer line = ByteBuffer.allocateDirect(256);

  Typesetter(NanoContext nano) {
    this.nano = nano;
  }

  /** Draws in NanoVG's current paint and transform. */
  void draw(Pen pen, TextLayout layout, float x, float y) {
    // NanoVG uploads new glyphs at once, not when the batch is drawn.
    GlState.resetUploads();
    for (int i = 0; i < layout.lines(); i++) {
      float left = x + layout.left(i, pen.align);
      if (layout.start(i) < layout.end(i)) {
        select(pen, layout.text(), layout.start(i), layout.end(i));
        nvgText(nano.context(), left, y + TextLayout.top(i, pen.textSize), line);
      }
    }
  }

  float width(Pen pen, String text, int start, int end) {
    select(pen, text, start, end);
    return nvgTextBounds(nano.context(), 0, 0, line, (FloatBuffer) null);
  }

  private void select(Pen pen, String text, int start, int end) {
    long context = nano.context();
    nvgFontFaceId(context, nano.face(pen.font));
    nvgFontSize(context, pen.textSize);
    nvgTextAlign(context, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
    if (line.capacity() < 3 * (end - start)) {
      line = ByteBuffer.allocateDirect(6 * (end - start));
    }
    line.clear().put(text.substring(start, end).getBytes(UTF_8)).flip();
  }
}
