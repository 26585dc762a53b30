package dev.sceneflow.processor.report.content;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object that is written with one item to a line, which suits version control. */
public final class JsonObject {
  private final Map<String, Object> members = new LinkedHashMap<>();

  /** An object with one member, to which more can be {@link #put}. */
  public static JsonObject of(String key, @Nullable Object value) {
    return new JsonObject().put(key, value);
  }

  /** Adds a text, number, boolean, object or list of those, unless it is null, absent or false. */
  public JsonObject put(String key, @Nullable Object value) {
    Object present = value instanceof Optional<?> optional ? optional.orElse(null) : value;
    if (present != null && !present.equals(false)) {
      members.put(key, present);
    }
    return this;
  }

  public JsonObject putIfAny(String key, List<?> items) {
    return put(key, items.isEmpty() ? null : items);
  }

  /** The text, in which what is nested deeper than {@code brokenLevels} stays on one line. */
  public String write(int brokenLevels) {
    StringBuilder text = new StringBuilder();
    append(text, this, brokenLevels, "\n");
    return text.append('\n').toString();
  }

  /** Jackson only escapes, since its generator would load 70 classes into every compile. */
  private static void append(StringBuilder text, Object value, int brokenLevels, String newLine) {
    if (value instanceof String string) {
      quote(text, string);
    } else if (value instanceof Map.Entry<?, ?> member) {
      append(text, member.getKey(), brokenLevels, newLine);
      append(text.append(": "), member.getValue(), brokenLevels, newLine);
    } else if (value instanceof JsonObject object) {
      appendAll(text.append('{'), object.members.entrySet(), brokenLevels, newLine);
      text.append('}');
    } else if (value instanceof List<?> items) {
      appendAll(text.append('['), items, brokenLevels, newLine);
      text.append(']');
    } else {
      text.append(value);
    }
  }

  private static void appendAll(
      StringBuilder text, Collection<?> items, int brokenLevels, String newLine) {
    boolean broken = brokenLevels > 0 && !items.isEmpty();
    String inner = newLine + "  ";
    String separator = broken ? inner : "";
    for (Object item : items) {
      append(text.append(separator), item, brokenLevels - 1, inner);
      separator = broken ? "," + inner : ", ";
    }
    text.append(broken ? newLine : "");
  }

  private static void quote(StringBuilder text, String string) {
    text.append('"');
    for (char each : JsonStringEncoder.getInstance().quoteAsString(string)) {
      // Half of a surrogate pair has no UTF-8 form, but has an escape.
      if (each < Character.MIN_SURROGATE) {
        text.append(each);
      } else {
        text.append("\\u").append(Integer.toHexString(each).toUpperCase(Locale.ROOT));
      }
    }
    text.append('"');
  }
}
