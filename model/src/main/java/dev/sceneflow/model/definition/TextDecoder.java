package dev.sceneflow.model.definition;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;

/** Turns a file's bytes into text, in whichever Unicode encoding its editor chose. */
final class TextDecoder {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private TextDecoder() {}

  static String decode(byte[] bytes) throws FatalFault {
    Charset charset = detect(bytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
    text.flip();
    while (text.hasRemaining() && text.charAt(0) == BYTE_ORDER_MARK) {
      text.get();
    }
    if (result.isError()) {
      // Which legacy code page it is cannot be told, and a wrong guess would garble names silently.
      throw new FatalFault(
          Fault.Kind.DEFINITION_SYNTAX,
          Position.in(text, text.length()),
          "This character is not valid "
              + charset
              + ": the file is cut off, or was saved in another encoding. Save it as UTF-8.");
    }
    return text.toString();
  }

  /** With no byte order mark, the zeros tell: a definition starts with an ASCII character. */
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
}
