package dev.sceneflow.runtime.internal.canvas;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Every host's verdict on a font. Rasterisers follow a file's offsets without looking. */
public final class FontFile {
  private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
  private static final List<String> REQUIRED =
      List.of("cmap", "head", "hhea", "hmtx", "maxp", "glyf", "loca");

  /** The tables full of offsets. Working fonts often have wrong checksums on the others. */
  private static final Set<String> SUMMED = Set.of("cmap", "glyf", "loca", "CFF ");

  private FontFile() {}

  /** Throws with the reason, unless the file can be drawn. */
  public static void check(byte[] file) throws IOException {
    try {
      checkTables(file);
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("the font is cut off", e);
    }
  }

  private static void checkTables(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int start = tag(bytes, 0).equals("ttcf") ? file.getInt(12) : 0;
    String signature = tag(bytes, start);
    if (!SIGNATURES.contains(signature)) {
      throw new IOException(
          signature.startsWith("wOF")
              ? "it is a web font; convert it to TrueType"
              : "it is not a TrueType or OpenType font");
    }
    List<String> missing = new ArrayList<>(REQUIRED);
    for (int i = 0; i < file.getChar(start + 4); i++) {
      int entry = start + 12 + 16 * i;
      String tag = tag(bytes, entry);
      ByteBuffer table =
          ByteBuffer.wrap(bytes, file.getInt(entry + 8), file.getInt(entry + 12)).slice();
      int stated = file.getInt(entry + 4);
      if (SUMMED.contains(tag) && stated != 0 && stated != checksum(table)) {
        throw new IOException("the font's \"" + tag + "\" table is damaged");
      }
      if (tag.equals("cmap") && !mapsUnicode(table)) {
        throw new IOException("the font has no Unicode character map");
      }
      // PostScript outlines stand in for TrueType's.
      missing.removeAll(tag.equals("CFF ") ? List.of("glyf", "loca") : List.of(tag));
    }
    if (!missing.isEmpty()) {
      throw new IOException("the font lacks the tables " + missing);
    }
  }

  /** Whether a map is for the platform Unicode, or for one of Windows's two forms of it. */
  private static boolean mapsUnicode(ByteBuffer cmap) {
    for (int i = 0; i < cmap.getChar(2); i++) {
      int platform = cmap.getChar(4 + 8 * i);
      int encoding = cmap.getChar(6 + 8 * i);
      if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
        return true;
      }
    }
    return false;
  }

  private static String tag(byte[] bytes, int offset) {
    return new String(bytes, offset, 4, US_ASCII);
  }

  /** The sum of a table's big-endian ints, the last padded with zeros. */
  private static int checksum(ByteBuffer table) {
    int sum = 0;
    for (int i = 0; i < table.limit(); i++) {
      sum += (table.get(i) & 0xFF) << (24 - 8 * (i % 4));
    }
    return sum;
  }
}
