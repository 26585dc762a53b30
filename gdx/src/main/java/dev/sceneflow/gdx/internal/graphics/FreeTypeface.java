package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.files.FileHandleStream;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.freetype.FreeTypeFontGenerator;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A font file, drawn by gdx-freetype. No other class names that library, which a game may lack. */
final class FreeTypeface implements Typeface {
  private static final int[] SIZES = {12, 16, 24, 32, 48, 64, 128, 256};
  private static final int MEASURING_SIZE = 64;

  private final FreeTypeFontGenerator generator;
  private final @Nullable Strike[] strikes = new Strike[SIZES.length];
  private final List<Disposable> parts = new ArrayList<>();

  FreeTypeface(String name, byte[] bytes) {
    generator =
        new FreeTypeFontGenerator(
            new FileHandleStream(name) {
              @Override
              public InputStream read() {
                return new ByteArrayInputStream(bytes);
              }

              @Override
              public long length() {
                return bytes.length;
              }

              @Override
              public ByteBuffer map() {
                throw new GdxRuntimeException("It is no file, so FreeType must read it.");
              }
            });
  }

  /** Opens the file and closes it again, which needs no OpenGL. */
  static void check(String name, byte[] file) throws IOException {
    try {
      new FreeTypeface(name, file).dispose();
    } catch (RuntimeException e) {
      // Missing natives come this way too, as another class from one version of libGDX to the next.
      throw new IOException("gdx-freetype cannot read it. " + e.getMessage(), e);
    }
  }

  @Override
  public Strike at(float pixels) {
    int index = 0;
    while (index < SIZES.length - 1 && SIZES[index] < pixels) {
      index++;
    }
    Strike strike = strikes[index];
    if (strike == null) {
      strike = generate(SIZES[index]);
      strikes[index] = strike;
    }
    return strike;
  }

  @Override
  public Strike forMeasuring() {
    return at(MEASURING_SIZE);
  }

  @Override
  public void dispose() {
    parts.forEach(Disposable::dispose);
    generator.dispose();
  }

  private Strike generate(int size) {
    int page = Math.min(1024, MathUtils.nextPowerOfTwo(8 * size));
    PixmapPacker packer = new PixmapPacker(page, page, Pixmap.Format.RGBA8888, 1, false);
    FreeTypeFontGenerator.FreeTypeFontParameter wanted =
        new FreeTypeFontGenerator.FreeTypeFontParameter();
    wanted.size = size;
    wanted.packer = packer;
    wanted.flip = true;
    wanted.incremental = true;
    wanted.characters = "\0x";
    wanted.hinting = FreeTypeFontGenerator.Hinting.None;
    wanted.gamma = 1;
    BitmapFont font = generator.generateFont(wanted);
    // A page's pixels go with its texture.
    parts.add(() -> packer.getPages().forEach(each -> each.getTexture().dispose()));
    return new Strike(font, size, font.getCapHeight() - font.getAscent());
  }
}
