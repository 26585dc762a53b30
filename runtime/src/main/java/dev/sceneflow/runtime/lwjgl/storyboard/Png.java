package dev.sceneflow.runtime.lwjgl.storyboard;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sceneflow.runtime.host.Surface;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG without AWT, which a game's runtime may lack and which fights GLFW on macOS. */
final class Png {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final byte BITS_PER_CHANNEL = 8;
  private static final byte RGB = 2;
  private static final byte MINUS_LEFT_PIXEL = 1;

  private Png() {}

  /** Encodes the picture at one {@code shrink}th of its width and height. */
  static byte[] encode(Surface.Pixels picture, int shrink) throws IOException {
    int width = picture.width() / shrink;
    int height = picture.height() / shrink;
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(rows)) {
      for (int y = 0; y < height; y++) {
        out.write(row(picture, shrink, y));
      }
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.writeLong(SIGNATURE);
    ByteBuffer header = ByteBuffer.wrap(new byte[13]);
    header.putInt(width).putInt(height).put(BITS_PER_CHANNEL).put(RGB);
    writeChunk(out, "IHDR", header.array());
    writeChunk(out, "IDAT", rows.toByteArray());
    writeChunk(out, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private static byte[] row(Surface.Pixels picture, int shrink, int y) {
    byte[] row = new byte[1 + 3 * (picture.width() / shrink)];
    row[0] = MINUS_LEFT_PIXEL;
    for (int i = 0; i + 1 < row.length; i++) {
      row[i + 1] = mean(picture, i / 3 * shrink, y * shrink, shrink, 16 - 8 * (i % 3));
    }
    for (int i = row.length - 1; i > 3; i--) {
      row[i] = (byte) (row[i] - row[i - 3]);
    }
    return row;
  }

  /** One channel's mean over a square of pixels. */
  private static byte mean(Surface.Pixels picture, int left, int top, int side, int shift) {
    int sum = 0;
    for (int y = top; y < top + side; y++) {
      for (int x = left; x < left + side; x++) {
        sum += (picture.argb().get(y * picture.width() + x) >> shift) & 0xFF;
      }
    }
    return (byte) (sum / (side * side));
  }

  private static void writeChunk(DataOutputStream out, String type, byte[] data)
      throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(type.getBytes(US_ASCII));
    checksum.update(data);
    out.writeInt(data.length);
    out.writeBytes(type);
    out.write(data);
    out.writeInt((int) checksum.getValue());
  }
}
