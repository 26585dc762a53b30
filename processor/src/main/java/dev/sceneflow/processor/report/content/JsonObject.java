package dev.sceneflow.processor.report.content;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object that is written with one item to a line, which suits version control. */
public final class JsonObject {
  private static final JsonFactory FACTORY = new JsonFactory();
  private static final Separators SPACING =
      Separators.createDefaultInstance()
          .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
          .withObjectEmptySeparator("")
          .withArrayEmptySeparator("");
  private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");
  private static final DefaultPrettyPrinter BROKEN =
      new DefaultPrettyPrinter(SPACING).withObjectIndenter(INDENTER).withArrayIndenter(INDENTER);
  private static final DefaultPrettyPrinter ON_ONE_LINE =
      new DefaultPrettyPrinter(
              SPACING
                  .withObjectEntrySpacing(Separators.Spacing.AFTER)
                  .withArrayValueSpacing(Separators.Spacing.AFTER))
          .withObjectIndenter(null)
          .withArrayIndenter(null);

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
    return textOf(this, brokenLevels) + "\n";
  }

  private static String textOf(Object value, int brokenLevels) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      // Half of a surrogate pair has no UTF-8 form, but has an escape.
      json.setHighestNonEscapedChar(Character.MIN_SURROGATE - 1);
      json.setPrettyPrinter((brokenLevels > 0 ? BROKEN : ON_ONE_LINE).createInstance());
      generate(json, value, brokenLevels > 0 ? brokenLevels : Integer.MAX_VALUE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void generate(JsonGenerator json, Object value, int levels) throws IOException {
    if (levels == 0) {
      json.writeRawValue(textOf(value, 0));
    } else if (value instanceof JsonObject object) {
      json.writeStartObject();
      for (Map.Entry<String, Object> member : object.members.entrySet()) {
        json.writeFieldName(member.getKey());
        generate(json, member.getValue(), levels - 1);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        generate(json, item, levels - 1);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
