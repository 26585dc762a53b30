package dev.sceneflow.gdx.internal.graphics;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image as a premultiplied texture. It keeps its source, to outlive the OpenGL context. */
final class GdxImage extends CanvasImage {
  private static final int PIXELS_PER_SLICE = 1 << 18;

  private final Supplier<Pixmap> source;
  private final BorrowedState state;
  private @Nullable Pixmap pixels;
  private @Nullable Texture texture;
  private int uploadedRows;

  private GdxImage(
      String name, boolean crisp, Supplier<Pixmap> source, Pixmap pixels, BorrowedState state) {
    super(name, pixels.getWidth(), pixels.getHeight(), crisp);
    this.source = source;
    this.pixels = pixels;
    this.state = state;
  }

  /** {@code transparent} is an opaque colour to leave out, as 0xAARRGGBB, or 0. */
  static GdxImage decode(String name, byte[] file, int transparent, BorrowedState state)
      throws IOException {
    Supplier<Pixmap> source =
        () -> premultiply(without(transparent, withAlpha(new Pixmap(file, 0, file.length))));
    try {
      return new GdxImage(name, false, source, source.get(), state);
    } catch (GdxRuntimeException e) {
      Throwable reason = e.getCause() != null ? e.getCause() : e;
      throw new IOException("libGDX cannot decode it. " + reason.getMessage(), e);
    }
  }

  static GdxImage of(String name, int width, int height, int[] argb, BorrowedState state) {
    int[] rgba = Arrays.stream(argb).map(pixel -> Integer.rotateLeft(pixel, 8)).toArray();
    Supplier<Pixmap> source =
        () -> {
          Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
          asInts(pixmap).put(rgba);
          return premultiply(pixmap);
        };
    return new GdxImage(name, true, source, source.get(), state);
  }

  /** With all of the image in it. */
  Texture texture() {
    while (!upload()) {
      // Each call uploads one slice.
    }
    return requireNonNull(texture);
  }

  @Override
  public boolean upload() {
    if (uploadedRows < height()) {
      state.borrow();
      try {
        uploadSlice();
      } finally {
        state.giveBack();
      }
    }
    return uploadedRows == height();
  }

  @Override
  public void free() {
    super.free();
    dropPixels();
    if (texture != null) {
      texture.dispose();
    }
  }

  private void uploadSlice() {
    if (texture == null) {
      texture =
          EmptyTexture.create(width(), height(), Pixmap.Format.RGBA8888, () -> uploadedRows = 0);
    }
    if (pixels == null) {
      pixels = source.get();
    }
    int rows = Math.min(height() - uploadedRows, Math.max(1, PIXELS_PER_SLICE / width()));
    ByteBuffer slice = pixels.getPixels().duplicate();
    slice.position(4 * width() * uploadedRows);
    texture.bind();
    Gdx.gl.glTexSubImage2D(
        GL20.GL_TEXTURE_2D,
        0,
        0,
        uploadedRows,
        width(),
        rows,
        GL20.GL_RGBA,
        GL20.GL_UNSIGNED_BYTE,
        slice.slice());
    uploadedRows += rows;
    if (uploadedRows == height()) {
      dropPixels();
    }
  }

  private void dropPixels() {
    if (pixels != null) {
      pixels.dispose();
      pixels = null;
    }
  }

  private static Pixmap withAlpha(Pixmap decoded) {
    if (decoded.getFormat() == Pixmap.Format.RGBA8888) {
      return decoded;
    }
    Pixmap copy = new Pixmap(decoded.getWidth(), decoded.getHeight(), Pixmap.Format.RGBA8888);
    if (decoded.getFormat() == Pixmap.Format.Alpha) {
      // libGDX takes a grey picture for a mask.
      ByteBuffer greys = decoded.getPixels();
      IntBuffer colors = asInts(copy);
      for (int i = 0; i < colors.limit(); i++) {
        colors.put(i, (greys.get(i) & 0xFF) * 0x01010100 | 0xFF);
      }
    } else {
      copy.setBlending(Pixmap.Blending.None);
      copy.drawPixmap(decoded, 0, 0);
    }
    decoded.dispose();
    return copy;
  }

  private static Pixmap without(int argb, Pixmap pixmap) {
    clearColor(pixmap.getPixels(), argb);
    return pixmap;
  }

  /** Or smoothing would bleed the colour of transparent pixels into their neighbours. */
  private static Pixmap premultiply(Pixmap pixmap) {
    ByteBuffer bytes = pixmap.getPixels();
    for (int pixel = 0; pixel < bytes.limit(); pixel += 4) {
      int alpha = bytes.get(pixel + 3) & 0xFF;
      for (int i = pixel; alpha < 0xFF && i < pixel + 3; i++) {
        bytes.put(i, (byte) (((bytes.get(i) & 0xFF) * alpha + 127) / 255));
      }
    }
    return pixmap;
  }

  private static IntBuffer asInts(Pixmap pixmap) {
    return pixmap.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
  }
}
