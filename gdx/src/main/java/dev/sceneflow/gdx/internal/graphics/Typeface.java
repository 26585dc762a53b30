package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.utils.Disposable;

/** One font's glyphs, at one size or at several. */
interface Typeface extends Disposable {
  /** The glyphs that look best at this size in pixels. */
  Strike at(float pixels);

  /** The glyphs that text is measured by, so that its width is the same under any transform. */
  Strike forMeasuring();

  /**
   * Glyphs of one size, with y pointing down.
   *
   * @param baseline how far it is below the line that their offsets are from
   */
  record Strike(BitmapFont font, float size, float baseline) {}

  /** The 15-pixel font in libGDX's jar. */
  record BuiltIn(Strike strike) implements Typeface {
    BuiltIn() {
      this(new Strike(new BitmapFont(true), 15, 14));
    }

    @Override
    public Strike at(float pixels) {
      return strike;
    }

    @Override
    public Strike forMeasuring() {
      return strike;
    }

    @Override
    public void dispose() {
      strike.font().dispose();
    }
  }
}
