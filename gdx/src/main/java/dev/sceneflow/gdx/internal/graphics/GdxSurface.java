package dev.sceneflow.gdx.internal.graphics;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.FontFile;
import dev.sceneflow.runtime.internal.canvas.ImageFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws straight into the window of whichever backend is running, in OpenGL ES 2.0. */
public class GdxSurface implements Surface, Disposable {
  private final BorrowedState state = new BorrowedState();
  private final int maxImageSize = state.ask(GL20.GL_MAX_TEXTURE_SIZE);
  private final Glsl glsl = Glsl.ofContext();
  private final GdxCanvas canvas = new GdxCanvas(glsl, state);
  private @Nullable EffectMixer effects;

  /** Needs no OpenGL. */
  public static void loadClasses() {
    new GdxCanvas(Glsl.ES, new BorrowedState()).dispose();
  }

  @Override
  public void beginPicture() {
    state.clear();
  }

  @Override
  public Canvas beginScene(Viewport viewport) {
    canvas.begin(viewport);
    return canvas;
  }

  @Override
  public void endScene() {
    canvas.end();
  }

  @Override
  public void takeSnapshot() {
    state.borrow();
    try {
      if (effects == null) {
        effects = new EffectMixer(glsl);
      }
      effects.takeSnapshot();
    } finally {
      state.giveBack();
    }
  }

  @Override
  public void blend(Blend blend, float progress) {
    state.borrow();
    try {
      requireNonNull(effects).blend(blend, progress);
    } finally {
      state.giveBack();
    }
  }

  @Override
  public void dropSnapshot() {
    requireNonNull(effects).dropSnapshot();
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) throws IOException {
    return decodeImage(name, file, new Color(0));
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file, Color transparent) throws IOException {
    ImageFile image = ImageFile.check(file);
    if (Math.max(image.width(), image.height()) > maxImageSize) {
      throw new IOException(tooLarge(image.width(), image.height()));
    }
    return GdxImage.decode(name, file, transparent.argb(), state);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    if (Math.max(width, height) > maxImageSize) {
      throw new IllegalArgumentException("Cannot make an image: " + tooLarge(width, height) + ".");
    }
    return GdxImage.of(name, width, height, pixels, state);
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) throws IOException {
    FontFile.check(file);
    try {
      FreeTypeface.check(name, file);
    } catch (LinkageError absent) {
      throw new IOException(
          "under libGDX a font file needs gdx-freetype. Add it and its natives, gdx-freetype-platform, to the game",
          absent);
    }
    return new CanvasFont(name, file);
  }

  @Override
  public Optional<Pixels> readPicture() {
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    IntBuffer argb = IntBuffer.allocate(width * height);
    IntBuffer rgba =
        ByteBuffer.wrap(ScreenUtils.getFrameBufferPixels(0, 0, width, height, true)).asIntBuffer();
    for (int i = 0; i < argb.limit(); i++) {
      argb.put(i, 0xFF000000 | rgba.get(i) >>> 8);
    }
    return Optional.of(new Pixels(width, height, argb));
  }

  @Override
  public void dispose() {
    canvas.dispose();
    if (effects != null) {
      effects.dispose();
    }
  }

  private String tooLarge(int width, int height) {
    return "it is "
        + width
        + "x"
        + height
        + " pixels, and this device takes "
        + maxImageSize
        + " a side at most";
  }
}
