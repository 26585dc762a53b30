package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.Set;

/** Recognises images and fonts by their headers. The JDK's decoders would load native libraries. */
final class FileHeaders {
  private static final int PNG = 0x89504E47;
  private static final int PNG_END = 0x49454E44;
  private static final int GIF = 0x47494638;
  private static final short BMP = 0x424D;
  private static final short JPEG = (short) 0xFFD8;

  /** TrueType, "true", "OTTO" and "ttcf". */
  private static final Set<Integer> FONTS = Set.of(0x00010000, 0x74727565, 0x4F54544F, 0x74746366);

  private FileHeaders() {}

  static CanvasImage image(String name, byte[] file) throws IOException {
    ByteBuffer big = ByteBuffer.wrap(file);
    ByteBuffer little = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    try {
      if (big.getInt(0) == PNG) {
        return png(name, big);
      }
      if (big.getInt(0) == GIF) {
        return new CanvasImage(name, little.getChar(6), little.getChar(8), false);
      }
      if (big.getShort(0) == BMP) {
        return new CanvasImage(name, little.getInt(18), Math.abs(little.getInt(22)), false);
      }
      if (big.getShort(0) == JPEG) {
        return jpeg(name, big);
      }
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("the file is cut off", e);
    }
    throw new IOException("it is no PNG, JPEG, GIF or BMP image");
  }

  static CanvasFont font(String name, byte[] file) throws IOException {
    if (file.length < 12 || !FONTS.contains(ByteBuffer.wrap(file).getInt())) {
      throw new IOException("it is no TrueType or OpenType font");
    }
    return new CanvasFont(name, file);
  }

  /** Follows the chunks to the last, to notice a cut-off file. */
  private static CanvasImage png(String name, ByteBuffer file) {
    int chunk = 8;
    while (file.getInt(chunk + 4) != PNG_END) {
      chunk += 12 + Objects.checkIndex(file.getInt(chunk), file.limit());
    }
    return new CanvasImage(name, file.getInt(16), file.getInt(20), false);
  }

  /** Follows the segments to a baseline, extended or progressive frame header. */
  private static CanvasImage jpeg(String name, ByteBuffer file) {
    int segment = 2;
    while (file.getChar(segment) < 0xFFC0 || file.getChar(segment) > 0xFFC2) {
      segment += file.getChar(segment) == 0xFFFF ? 1 : 2 + file.getChar(segment + 2);
    }
    return new CanvasImage(name, file.getChar(segment + 7), file.getChar(segment + 5), false);
  }
}
