package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.NVG_HOLE;
import static org.lwjgl.nanovg.NanoVG.NVG_SOLID;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgBezierTo;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgLineTo;
import static org.lwjgl.nanovg.NanoVG.nvgMoveTo;
import static org.lwjgl.nanovg.NanoVG.nvgPathWinding;
import static org.lwjgl.nanovg.NanoVG.nvgQuadTo;
import static org.lwjgl.nanovg.NanoVG.nvgRestore;
import static org.lwjgl.nanovg.NanoVG.nvgSave;
import static org.lwjgl.nanovg.NanoVG.nvgScale;
import static org.lwjgl.nanovg.NanoVG.nvgTranslate;
import static org.lwjgl.stb.STBTruetype.STBTT_vcurve;
import static org.lwjgl.stb.STBTruetype.STBTT_vline;
import static org.lwjgl.stb.STBTruetype.STBTT_vmove;
import static org.lwjgl.stb.STBTruetype.nstbtt_FreeShape;
import static org.lwjgl.stb.STBTruetype.nstbtt_GetGlyphShape;
import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontVMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphKernAdvance;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;

/** Sets text from a font's outlines, by the same metrics as NanoVG, at any size. */
final class GlyphOutlines {
  private final NanoContext nano;
  private final PointerBuffer shape = BufferUtils.createPointerBuffer(1);
  private final int[] first = new int[1];
  private final int[] second = new int[1];
  private final int[] third = new int[1];

  GlyphOutlines(NanoContext nano) {
    this.nano = nano;
  }

  /** As a multiple of the text's size. */
  float width(Typeface typeface, CharSequence line) {
    return set(typeface, line, 0, 0, 0);
  }

  void draw(Typeface typeface, CharSequence line, float size, float left, float top) {
    stbtt_GetFontVMetrics(typeface.info(), first, second, third);
    float ascent = first[0] + third[0];
    nano.useStencil();
    set(typeface, line, size, left, top + size * ascent / (ascent - second[0]));
  }

  /** Measures the line, and fills it too if it has a size. */
  private float set(Typeface typeface, CharSequence line, float size, float left, float baseline) {
    float advance = 0;
    STBTTFontinfo previousFont = null;
    int previous = 0;
    for (int i = 0; i < line.length(); ) {
      int character = Character.codePointAt(line, i);
      i += Character.charCount(character);
      STBTTFontinfo font = fontOf(typeface, character);
      int glyph = stbtt_FindGlyphIndex(font, character);
      float em = stbtt_ScaleForMappingEmToPixels(font, 1);
      if (font.equals(previousFont)) {
        advance += em * stbtt_GetGlyphKernAdvance(font, previous, glyph);
      }
      if (size > 0) {
        fill(font, glyph, left + advance * size, baseline, em * size);
      }
      stbtt_GetGlyphHMetrics(font, glyph, first, second);
      advance += em * first[0];
      previousFont = font;
      previous = glyph;
    }
    return advance;
  }

  private STBTTFontinfo fontOf(Typeface typeface, int character) {
    STBTTFontinfo fallback = nano.typeface(null).info();
    return stbtt_FindGlyphIndex(typeface.info(), character) == 0
            && stbtt_FindGlyphIndex(fallback, character) != 0
        ? fallback
        : typeface.info();
  }

  /** By addresses, since LWJGL's wrappers are objects on the heap. */
  private void fill(STBTTFontinfo font, int glyph, float x, float y, float scale) {
    long context = nano.context();
    int count = nstbtt_GetGlyphShape(font.address(), glyph, shape.address());
    long end = shape.get(0) + (long) count * STBTTVertex.SIZEOF;
    nvgSave(context);
    nvgTranslate(context, x, y);
    nvgScale(context, scale, -scale);
    nvgBeginPath(context);
    // TrueType and PostScript outlines wind in opposite ways, but a hole always against the whole.
    double whole = area(shape.get(0), end);
    for (long start = shape.get(0), next; start < end; start = next) {
      next = start + STBTTVertex.SIZEOF;
      while (next < end && STBTTVertex.ntype(next) != STBTT_vmove) {
        next += STBTTVertex.SIZEOF;
      }
      double contour = area(start, next);
      if (contour != 0) {
        trace(context, start, next);
        nvgPathWinding(context, contour * whole > 0 ? NVG_SOLID : NVG_HOLE);
      }
    }
    if (whole != 0) {
      nvgFill(context);
    }
    nvgRestore(context);
    nstbtt_FreeShape(font.address(), shape.get(0));
  }

  private static void trace(long context, long start, long end) {
    for (long v = start; v < end; v += STBTTVertex.SIZEOF) {
      float x = STBTTVertex.nx(v);
      float y = STBTTVertex.ny(v);
      switch (STBTTVertex.ntype(v)) {
        case STBTT_vmove -> nvgMoveTo(context, x, y);
        case STBTT_vline -> nvgLineTo(context, x, y);
        case STBTT_vcurve -> nvgQuadTo(context, STBTTVertex.ncx(v), STBTTVertex.ncy(v), x, y);
        default ->
            nvgBezierTo(
                context,
                STBTTVertex.ncx(v),
                STBTTVertex.ncy(v),
                STBTTVertex.ncx1(v),
                STBTTVertex.ncy1(v),
                x,
                y);
      }
    }
  }

  /** Twice the signed area inside the points that the contours pass through. */
  private static double area(long start, long end) {
    double area = 0;
    for (long v = start + STBTTVertex.SIZEOF; v < end; v += STBTTVertex.SIZEOF) {
      long before = v - STBTTVertex.SIZEOF;
      if (STBTTVertex.ntype(v) != STBTT_vmove) {
        area +=
            STBTTVertex.nx(before) * STBTTVertex.ny(v) - STBTTVertex.ny(before) * STBTTVertex.nx(v);
      }
    }
    return area;
  }
}
