package dev.sceneflow.runtime.internal.canvas;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The size of an image file that is whole, and of a kind that can be drawn. Every host asks this
 * first, so that they give one verdict: decoders take other formats too, and fill in what is
 * missing without a word.
 */
public record ImageFile(int width, int height) {
  private static final int PNG = 0x89504E47;
  private static final int PNG_END = 0x49454E44;
  private static final int GIF = 0x47494638;
  private static final char BMP = 0x424D;
  private static final char JPEG = 0xFFD8;
  private static final char JPEG_END = 0xFFD9;
  private static final char JPEG_SCAN = 0xFFDA;
  private static final Set<Integer> BMP_HEADERS = Set.of(12, 40, 56, 108, 124);
  private static final Set<Integer> BMP_DEPTHS = Set.of(1, 4, 8, 16, 24, 32);

  /** Throws with the reason, unless the file can be drawn. */
  public static ImageFile check(byte[] file) throws IOException {
    if (file.length == 0) {
      throw new IOException("the file is empty");
    }
    try {
      ImageFile image = read(file);
      if (image.width <= 0 || image.height <= 0) {
        throw new IOException("it has no pixels");
      }
      return image;
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("the file is cut off", e);
    }
  }

  private static ImageFile read(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    if (file.getInt(0) == PNG) {
      return png(bytes);
    } else if (file.getChar(0) == JPEG) {
      return jpeg(file);
    } else if (file.getInt(0) == GIF) {
      return gif(file.order(ByteOrder.LITTLE_ENDIAN));
    } else if (file.getChar(0) == BMP) {
      return bmp(file.order(ByteOrder.LITTLE_ENDIAN));
    }
    throw unsupported("no PNG, JPEG, GIF or BMP image");
  }

  /** A chunk is a length, a name, data and a checksum. */
  private static ImageFile png(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    if (file.getInt(4) != 0x0D0A1A0A) {
      throw new IOException("the file is damaged, as if it had been copied as text");
    }
    for (int chunk = 8; file.getInt(chunk + 4) != PNG_END; chunk += 12 + file.getInt(chunk)) {
      int length = file.getInt(chunk);
      CRC32 sum = new CRC32();
      sum.update(bytes, chunk + 4, 4);
      sum.update(bytes, chunk + 8, length);
      // As in other viewers, a wrong sum is forgiven on notes, whose names start in lower case.
      if ((int) sum.getValue() != file.getInt(chunk + 8 + length) && file.get(chunk + 4) < 'a') {
        throw new IOException("the file is damaged: a checksum is wrong");
      }
    }
    return new ImageFile(file.getInt(16), file.getInt(20));
  }

  /** Segments lead up to the first scan. In the scans, no pair of bytes looks like the end. */
  private static ImageFile jpeg(ByteBuffer file) throws IOException {
    ImageFile image = new ImageFile(0, 0);
    int at = 2;
    for (char marker = file.getChar(at); marker != JPEG_SCAN; marker = file.getChar(at)) {
      boolean frame = marker == 0xFFC0 || (marker >> 4 == 0xFFC && marker % 4 != 0);
      if (frame) {
        if (marker > 0xFFC2 || file.get(at + 4) != 8) {
          throw unsupported("a lossless, arithmetic or 12-bit JPEG");
        }
        image = new ImageFile(file.getChar(at + 7), file.getChar(at + 5));
      }
      boolean padding = marker == 0xFFFF || marker <= 0xFF00;
      at += padding ? 1 : 2 + file.getChar(at + 2);
    }
    while (file.getChar(at) != JPEG_END) {
      at++;
    }
    return image;
  }

  /** Extensions lead up to the first frame, which is all that is drawn. */
  private static ImageFile gif(ByteBuffer file) throws IOException {
    int at = 13 + paletteBytes(file.get(10));
    while (file.get(at) == '!') {
      at = pastBlocks(file, at + 2);
    }
    if (file.get(at) != ',') {
      throw new IOException("the file is damaged: it has no frame");
    }
    pastBlocks(file, at + 11 + paletteBytes(file.get(at + 9)));
    return new ImageFile(file.getChar(6), file.getChar(8));
  }

  private static int paletteBytes(byte flags) {
    return flags < 0 ? 6 << (flags & 7) : 0;
  }

  private static int pastBlocks(ByteBuffer file, int first) {
    int at = first;
    while (file.get(at) != 0) {
      at += 1 + (file.get(at) & 0xFF);
    }
    return at + 1;
  }

  private static ImageFile bmp(ByteBuffer file) throws IOException {
    boolean old = file.getInt(14) == 12;
    int width = old ? file.getChar(18) : file.getInt(18);
    int height = old ? file.getChar(20) : Math.abs(file.getInt(22));
    int depth = file.getChar(old ? 24 : 28);
    int compression = old ? 0 : file.getInt(30);
    // 3 only says where each channel's bits are.
    if (compression != 0 && compression != 3) {
      throw unsupported("a compressed BMP");
    }
    if (!BMP_HEADERS.contains(file.getInt(14)) || !BMP_DEPTHS.contains(depth)) {
      throw unsupported("a rare kind of BMP");
    }
    long row = ((long) width * depth + 7) / 8;
    if (file.getInt(10) + (height - 1.0) * ((row + 3) & ~3) + row > file.limit()) {
      throw new IOException("the file is cut off");
    }
    return new ImageFile(width, height);
  }

  private static IOException unsupported(String kind) {
    return new IOException("it is " + kind + "; save it as a PNG");
  }
}
