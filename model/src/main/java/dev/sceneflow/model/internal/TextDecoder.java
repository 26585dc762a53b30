package dev.sceneflow.model.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;

/**
 * Turns the bytes of a file that a person edits into text. Definitions and {@code
 * sceneflow.properties} are promised to work in whichever Unicode encoding an editor chose, and no
 * library call tells which that was.
 */
public final class TextDecoder {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private TextDecoder() {}

  /** Decodes as much as is valid. */
  public static Decoded decode(byte[] bytes) {
    Charset charset = detect(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
    text.flip();
    while (text.hasRemaining() && text.charAt(0) == BYTE_ORDER_MARK) {
      text.get();
    }
    return new Decoded(text.toString(), charset, !result.isError());
  }

  /** IDEs still save a properties file in that format's own ISO 8859-1. */
  public static String decodeProperties(byte[] bytes) {
    Decoded unicode = decode(bytes);
    // Joining two files leaves a byte order mark in the middle.
    return unicode.isWhole() ? unicode.text().replace("\uFEFF", "") : new String(bytes, ISO_8859_1);
  }

  /** With no byte order mark, the zeros tell: such a file starts with an ASCII character. */
  private static Charset detect(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    boolean wide = bytes.length >= 4;
    if (wide && bytes[0] == 0 && bytes[1] == 0) {
      return Charset.forName("UTF-32BE");
    }
    if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
      return UTF_16BE;
    }
    if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
      return wide && bytes[2] == 0 && bytes[3] == 0 ? Charset.forName("UTF-32LE") : UTF_16LE;
    }
    return UTF_8;
  }

  /** A file's text, up to its first invalid character if it is not whole. */
  public record Decoded(String text, Charset charset, boolean isWhole) {}
}
