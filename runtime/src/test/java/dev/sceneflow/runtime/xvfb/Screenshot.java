package dev.sceneflow.runtime.xvfb;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A picture to assert on. Colours are {@code 0xRRGGBB}. */
public final class Screenshot {
  private final int width;
  private final int height;
  private final IntBuffer pixels;

  /** Wraps {@code 0xAARRGGBB} pixels, top row first. */
  public Screenshot(int width, int height, IntBuffer pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /** Reads the X Window Dump that Xvfb keeps its screen in. */
  static Screenshot fromDump(byte[] dump) {
    ByteBuffer bytes = ByteBuffer.wrap(dump);
    int width = bytes.getInt(16);
    int height = bytes.getInt(20);
    ByteOrder order = bytes.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    int headerSize = bytes.getInt(0);
    int paletteSize = 12 * bytes.getInt(76);
    return new Screenshot(
        width, height, bytes.position(headerSize + paletteSize).order(order).asIntBuffer());
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The colour of one pixel. */
  public int rgb(int x, int y) {
    return pixels.get(Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width))
        & 0xFFFFFF;
  }

  /** Whether a pixel has this colour, but for rounding. */
  public boolean has(int x, int y, int rgb) {
    int actual = rgb(x, y);
    for (int shift = 0; shift < 24; shift += 8) {
      if (Math.abs((actual >> shift & 0xFF) - (rgb >> shift & 0xFF)) > 3) {
        return false;
      }
    }
    return true;
  }

  /** How many pixels have this colour. */
  public int count(int rgb) {
    return (int)
        IntStream.range(0, width * height).filter(i -> has(i % width, i / width, rgb)).count();
  }

  /** Fails unless a pixel has this colour. */
  public void assertPixel(int x, int y, int rgb) {
    if (!has(x, y, rgb)) {
      throw new AssertionError(
          String.format("Expected #%06X at (%d, %d), but found #%06X.", rgb, x, y, rgb(x, y)));
    }
  }

  /** Fails unless every pixel is as in {@code expected}. */
  public void assertSameAs(Screenshot expected) {
    for (int i = 0; i < expected.width * expected.height; i++) {
      int x = i % expected.width;
      int y = i / expected.width;
      assertPixel(x, y, expected.rgb(x, y));
    }
  }

  /** Writes {@code target/screenshots/<name>.png}, for a person to look at. */
  public void save(String name) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, pixels.get(i));
    }
    try {
      Path folder = Files.createDirectories(Path.of("target", "screenshots"));
      ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
