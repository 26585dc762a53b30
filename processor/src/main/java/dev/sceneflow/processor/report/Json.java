package dev.sceneflow.processor.report;

import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON with one item to a line, which suits version control. Every compile writes JSON, and
 * this spares each of them loading a library.
 */
final class Json {
  private final StringBuilder out = new StringBuilder();
  private final int brokenDepth;
  private int depth;
  private boolean first = true;
  private boolean afterKey;

  /** Objects and arrays that are nested deeper than {@code brokenDepth} stay on one line. */
  Json(int brokenDepth) {
    this.brokenDepth = brokenDepth;
  }

  Json key(String key) {
    value(key);
    out.append(": ");
    afterKey = true;
    return this;
  }

  /** Starts an object or an array. */
  Json open(char bracket) {
    separate();
    out.append(bracket);
    depth++;
    first = true;
    return this;
  }

  Json close(char bracket) {
    if (depth-- <= brokenDepth && !first) {
      newLine();
    }
    out.append(bracket);
    first = false;
    return this;
  }

  /** Adds a member, unless its value is null. */
  Json put(String key, @Nullable String value) {
    return value == null ? this : key(key).value(value);
  }

  Json put(String key, long value) {
    key(key).separate();
    out.append(value);
    return this;
  }

  Json put(String key, List<String> values) {
    key(key).open('[');
    for (String value : values) {
      value(value);
    }
    return close(']');
  }

  /** Adds a member if it is true. */
  Json flag(String key, boolean value) {
    if (value) {
      key(key).separate();
      out.append("true");
    }
    return this;
  }

  Json value(String text) {
    separate();
    out.append('"');
    int plainFrom = 0;
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c < ' ' || c == '"' || c == '\\' || c >= Character.MIN_SURROGATE) {
        out.append(chars, plainFrom, i - plainFrom).append('\\');
        plainFrom = i + 1;
        switch (c) {
          case '"', '\\' -> out.append(c);
          case '\n' -> out.append('n');
          default -> out.append('u').append(HexFormat.of().toHexDigits(c));
        }
      }
    }
    out.append(chars, plainFrom, chars.length - plainFrom).append('"');
    return this;
  }

  private void separate() {
    if (!afterKey && depth > 0) {
      if (!first) {
        out.append(depth <= brokenDepth ? "," : ", ");
      }
      if (depth <= brokenDepth) {
        newLine();
      }
    }
    afterKey = false;
    first = false;
  }

  private void newLine() {
    out.append('\n').append("  ".repeat(depth));
  }

  @Override
  public String toString() {
    return out + "\n";
  }
}
