package dev.sceneflow.runtime.lwjgl.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_LEFT;
import static org.lwjgl.nanovg.NanoVG.NVG_ALIGN_TOP;
import static org.lwjgl.nanovg.NanoVG.nvgFontFaceId;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgReset;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTextAlign;
import static org.lwjgl.nanovg.NanoVG.nvgTextBounds;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sceneflow.runtime.internal.canvas.Pen;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Draws and measures a line of text, at its size in pixels. */
final class Typesetter {
  /** Larger letters would overflow NanoVG's atlas, and are filled as shapes. */
  private static final float LARGEST = 256;

  /** NanoVG rounds each letter's width to whole pixels, which leaves nothing of smaller ones. */
  private static final float SMALLEST = 3;

  private final NanoContext nano;
  private final StringBuilder line = new StringBuilder();

  /** LWJGL's own encoding uses a stack that a long line would overflow. */
  private ByteBuffer utf8 = ByteBuffer.allocateDirect(256);

  /** Made for the first text of such a size. */
  private @Nullable GlyphOutlines outlines;

  Typesetter(NanoContext nano) {
    this.nano = nano;
  }

  /** Draws in NanoVG's current paint and transform. */
  void draw(Mark mark, float size) {
    Typeface typeface = requireNonNull(mark.typeface);
    take(mark.text, mark.start, mark.end);
    if (size > LARGEST) {
      outlines().draw(typeface, line, size, mark.values[0], mark.values[1]);
    } else if (size > 0) {
      nvgText(select(typeface, size), mark.values[0], mark.values[1], utf8);
    }
  }

  /** In the pen's units. */
  float width(Pen pen, String text, int start, int end) {
    Typeface typeface = nano.typeface(pen.font);
    take(text, start, end);
    float scale = PixelGrid.scale(pen.transform);
    float size = pen.textSize * scale;
    if (size >= SMALLEST && size <= LARGEST) {
      nvgReset(nano.context());
      return nvgTextBounds(select(typeface, size), 0, 0, utf8, (FloatBuffer) null) / scale;
    }
    return outlines().width(typeface, line) * Math.max(0, pen.textSize);
  }

  private GlyphOutlines outlines() {
    if (outlines == null) {
      outlines = new GlyphOutlines(nano);
    }
    return outlines;
  }

  /** Copies a range, with a question mark for half a surrogate pair, which UTF-8 cannot hold. */
  private void take(String text, int start, int end) {
    line.setLength(0);
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (i + 1 < end && Character.isSurrogatePair(c, text.charAt(i + 1))) {
        line.append(c).append(text.charAt(++i));
      } else {
        line.append(Character.isSurrogate(c) ? '?' : c);
      }
    }
  }

  private long select(Typeface typeface, float size) {
    if (utf8.capacity() < 3 * line.length()) {
      utf8 = ByteBuffer.allocateDirect(6 * line.length());
    }
    utf8.limit(memUTF8(line, false, utf8.clear()));
    long context = nano.context();
    nvgFontFaceId(context, typeface.id());
    // NanoVG cuts a size down to tenths, and a rounding error must not cost it one.
    nvgFontSize(context, size + 0.001f);
    nvgTextAlign(context, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
    return context;
  }
}
