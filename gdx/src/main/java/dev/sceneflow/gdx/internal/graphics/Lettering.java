package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.utils.Disposable;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures and draws lines of text, glyph by glyph. */
final class Lettering implements Disposable {
  /** How far the baseline is below the top of a line, in text sizes. */
  private static final float BASELINE = 0.8f;

  /** Punctuation that libGDX's font lacks, and beneath it what stands in. */
  private static final String FANCY = "‘’“”‹›–—×…";

  private static final String PLAIN = "''\"\"<>--x.";

  private final List<OpenFont> fonts = new ArrayList<>();
  private final Sprite sprite = new Sprite();
  private final GlyphLayout.GlyphRun noGlyphs = new GlyphLayout.GlyphRun();
  private @Nullable Typeface builtIn;

  float width(Pen pen, String text, int start, int end) {
    return draw(null, pen, text, start, end, 0, 0);
  }

  /** Returns the width. With no brush it only measures. */
  float draw(@Nullable Brush brush, Pen pen, String text, int start, int end, float x, float y) {
    Typeface typeface = typeface(pen.font);
    Typeface.Strike ruler = typeface.forMeasuring();
    BitmapFont.BitmapFontData metrics = ruler.font().getData();
    float unit = pen.textSize / ruler.size();
    int advance = 0;
    BitmapFont.Glyph previous = null;
    for (int i = start; i < end; i++) {
      char wanted = text.charAt(i);
      char c = standIn(metrics, wanted);
      BitmapFont.Glyph glyph = metrics.getGlyph(c);
      int times = wanted == '…' && c == '.' ? 3 : Character.isLowSurrogate(wanted) ? 0 : 1;
      for (; glyph != null && times > 0; times--) {
        advance += previous == null ? 0 : previous.getKerning(c);
        if (brush != null && c != ' ') {
          drawGlyph(brush, pen, typeface, c, x + advance * unit, y + BASELINE * pen.textSize);
        }
        advance += glyph.xadvance;
        previous = glyph;
      }
    }
    return advance * unit;
  }

  void forgetFreedFonts() {
    for (int i = fonts.size() - 1; i >= 0; i--) {
      if (fonts.get(i).file().isFreed()) {
        fonts.remove(i).typeface().dispose();
      }
    }
  }

  @Override
  public void dispose() {
    fonts.forEach(font -> font.typeface().dispose());
    if (builtIn != null) {
      builtIn.dispose();
    }
  }

  private void drawGlyph(Brush brush, Pen pen, Typeface typeface, char c, float x, float baseline) {
    float zoom = (float) Math.hypot(pen.transform.m10, pen.transform.m11);
    Typeface.Strike strike = typeface.at(pen.textSize * zoom * brush.pixelsPerSceneUnit());
    BitmapFont.Glyph glyph = strike.font().getData().getGlyph(c);
    if (glyph == null) {
      return;
    }
    // gdx-freetype uploads its new glyphs only when a run is laid out.
    strike.font().getData().getGlyphs(noGlyphs, "", 0, 0, null);
    float unit = pen.textSize / strike.size();
    sprite.sourceX = glyph.srcX;
    sprite.sourceY = glyph.srcY;
    sprite.sourceWidth = glyph.width;
    sprite.sourceHeight = glyph.height;
    sprite.x = x + glyph.xoffset * unit;
    sprite.y = baseline + (glyph.yoffset - strike.baseline()) * unit;
    sprite.width = glyph.width * unit;
    sprite.height = glyph.height * unit;
    brush.glyph(pen, strike.font().getRegion(glyph.page).getTexture(), sprite);
  }

  /** What a font has no glyph for shows as its glyph 0, a box. */
  private static char standIn(BitmapFont.BitmapFontData font, char c) {
    BitmapFont.Glyph glyph = font.getGlyph(c);
    if (glyph != null && glyph != font.missingGlyph) {
      return c;
    }
    int fancy = FANCY.indexOf(c);
    return fancy >= 0 ? PLAIN.charAt(fancy) : Character.isWhitespace(c) ? ' ' : 0;
  }

  private Typeface typeface(@Nullable CanvasFont file) {
    if (file == null) {
      if (builtIn == null) {
        builtIn = new Typeface.BuiltIn();
      }
      return builtIn;
    }
    for (int i = 0; i < fonts.size(); i++) {
      if (fonts.get(i).file() == file) {
        return fonts.get(i).typeface();
      }
    }
    fonts.add(new OpenFont(file, new FreeTypeface(file.name(), file.file())));
    return typeface(file);
  }

  private record OpenFont(CanvasFont file, Typeface typeface) {}
}
