package dev.sceneflow.processor.report.content;

import static java.util.Objects.requireNonNull;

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
      return;
    }
    Map<String, Object> named = value instanceof JsonObject object ? object.members : null;
    Collection<?> items =
        named != null ? named.keySet() : value instanceof List<?> list ? list : null;
    if (items == null) {
      text.append(value);
      return;
    }
    String inner = newLine + "  ";
    String separator = brokenLevels > 0 ? inner : "";
    text.append(named != null ? '{' : '[');
    for (Object item : items) {
      append(text.append(separator), item, brokenLevels - 1, inner);
      if (named != null) {
        append(text.append(": "), requireNonNull(named.get(item)), brokenLevels - 1, inner);
      }
      separator = brokenLevels > 0 ? "," + inner : ", ";
    }
    text.append(brokenLevels > 0 && !items.isEmpty() ? newLine : "")
        .append(named != null ? '}' : ']');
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
