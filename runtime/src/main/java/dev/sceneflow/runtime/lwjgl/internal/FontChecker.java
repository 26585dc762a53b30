package dev.sceneflow.runtime.lwjgl.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontOffsetForIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.stb.STBTTFontinfo;

/** Checks a font before NanoVG sees it, since NanoVG follows a file's offsets without looking. */
final class FontChecker {
  private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
  private static final List<String> REQUIRED = List.of("cmap", "head", "hhea", "hmtx", "maxp");

  /** The tables full of offsets. Working fonts often have wrong checksums on the others. */
  private static final Set<String> SUMMED = Set.of("cmap", "glyf", "loca", "CFF ");

  private FontChecker() {}

  /** Throws if it is no font, or a damaged one. */
  static void check(byte[] file) throws IOException {
    try {
      checkTables(ByteBuffer.wrap(file));
    } catch (IndexOutOfBoundsException e) {
      throw new IOException("the font is cut off", e);
    }
    ByteBuffer copy = memAlloc(file.length).put(file).flip();
    try (STBTTFontinfo info = STBTTFontinfo.malloc()) {
      if (!stbtt_InitFont(info, copy, stbtt_GetFontOffsetForIndex(copy, 0))) {
        throw new IOException("the font has no outlines or no Unicode character map");
      }
    } finally {
      memFree(copy);
    }
  }

  private static void checkTables(ByteBuffer file) throws IOException {
    int start = tag(file, 0).equals("ttcf") ? file.getInt(12) : 0;
    String signature = tag(file, start);
    if (!SIGNATURES.contains(signature)) {
      throw new IOException(
          signature.startsWith("wOF")
              ? "it is a web font; convert it to TrueType"
              : "it is not a TrueType or OpenType font");
    }
    List<String> missing = new ArrayList<>(REQUIRED);
    for (int i = 0; i < file.getChar(start + 4); i++) {
      int entry = start + 12 + 16 * i;
      String tag = tag(file, entry);
      ByteBuffer table = file.slice(file.getInt(entry + 8), file.getInt(entry + 12));
      int stated = file.getInt(entry + 4);
      if (SUMMED.contains(tag) && stated != 0 && stated != checksum(table)) {
        throw new IOException("the font's \"" + tag + "\" table is damaged");
      }
      missing.remove(tag);
    }
    if (!missing.isEmpty()) {
      throw new IOException("the font lacks the tables " + missing);
    }
  }

  private static String tag(ByteBuffer file, int offset) {
    return US_ASCII.decode(file.slice(offset, 4)).toString();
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
