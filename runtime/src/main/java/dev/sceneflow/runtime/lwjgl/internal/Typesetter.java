package dev.sceneflow.runtime.lwjgl.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_CENTER;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_RIGHT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.nvgFontFaceId;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.internal.canvas.Pen;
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
  void draw(Pen pen, String text, float x, float y) {
    select(pen);
    // NanoVG uploads new glyphs at once, not when the batch is drawn.
    GlState.resetUploads();
    float top = y;
    for (int start = 0; start < text.length(); top += Canvas.LINE_SPACING * pen.textSize) {
      start = encodeLine(text, start);
      if (line.hasRemaining()) {
        nvgText(nano.context(), x, top, line);
      }
    }
  }

  float width(Pen pen, String text) {
    select(pen);
    float widest = 0;
    for (int start = 0; start < text.length(); ) {
      start = encodeLine(text, start);
      if (line.hasRemaining()) {
        widest = Math.max(widest, nvgTextBounds(nano.context(), 0, 0, line, (FloatBuffer) null));
      }
    }
    return widest;
  }

  private void select(Pen pen) {
    long context = nano.context();
    nvgFontFaceId(context, nano.face(pen.font));
    nvgFontSize(context, pen.textSize);
    int horizontal =
        switch (pen.align) {
          case LEFT -> NVG_ALIGN_LEFT;
          case CENTER -> NVG_ALIGN_CENTER;
          case RIGHT -> NVG_ALIGN_RIGHT;
        };
    nvgTextAlign(context, horizontal | NVG_ALIGN_TOP);
  }

  /** Encodes the line that begins at {@code start}, and returns where the next begins. */
  private int encodeLine(String text, int start) {
    int feed = text.indexOf('\n', start);
    int end = feed < 0 ? text.length() : feed;
    String content =
        text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end);
    if (line.capacity() < 3 * content.length()) {
      line = ByteBuffer.allocateDirect(6 * content.length());
    }
    line.clear().put(content.getBytes(UTF_8)).flip();
    return end + 1;
  }
}
