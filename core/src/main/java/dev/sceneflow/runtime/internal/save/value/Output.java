package dev.sceneflow.runtime.internal.save.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.ValueParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Writes JSON within the reader's limits, with a line for each argument and each field. */
public final class Output implements Closeable {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          // Faster, and the same digits on every Java version.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .build();

  private static final DefaultIndenter INDENTER = new DefaultIndenter("  ", "\n");
  private static final DefaultPrettyPrinter LINES =
      new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectFieldValueSpacing(Separators.Spacing.NONE)
                  .withObjectEmptySeparator("")
                  .withArrayEmptySeparator(""))
          .withObjectIndenter(INDENTER)
          .withArrayIndenter(INDENTER);

  private static final Pattern STRICT_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  private final JsonGenerator json;
  private final PrettyPrinter lines = LINES.createInstance();
  private int values;

  public Output(OutputStream bytes) throws IOException {
    json = JSON.createGenerator(bytes).setPrettyPrinter(lines);
  }

  /** For keys, and the ends of objects and lists. */
  public JsonGenerator json() {
    return json;
  }

  /** For one more value. */
  public JsonGenerator count() {
    if (++values > ValueParser.MAX_VALUES) {
      throw Misfit.of(
          null,
          "is past the "
              + ValueParser.MAX_VALUES
              + " values that a save may hold. Keep bulk data in a file of its own.");
    }
    return json;
  }

  public void startObject() throws IOException {
    deeper().writeStartObject();
  }

  public void startList() throws IOException {
    deeper().writeStartArray();
  }

  /** Says whether what follows is broken into lines, as it is at first. */
  void breakLines(boolean broken) {
    json.setPrettyPrinter(broken ? lines : null);
  }

  /** Writes an object of arguments or fields as strict JSON, however it was typed. */
  public void copy(Value object) throws IOException {
    copyMembers(object, true);
  }

  @Override
  public void close() throws IOException {
    json.close();
  }

  private JsonGenerator deeper() {
    // The new level's own values are one deeper still.
    if (json.getOutputContext().getNestingDepth() + 2 > ValueParser.MAX_DEPTH) {
      throw Misfit.of(
          null,
          "contains itself, or is nested deeper than the "
              + ValueParser.MAX_DEPTH
              + " levels that a save may have.");
    }
    return count();
  }

  private void copyMembers(Value object, boolean broken) throws IOException {
    startObject();
    for (Value.Member member : object.members()) {
      json.writeFieldName(member.key());
      breakLines(false);
      copyValue(member.value());
      breakLines(broken);
    }
    json.writeEndObject();
  }

  private void copyValue(Value value) throws IOException {
    switch (value.kind()) {
      case OBJECT -> copyMembers(value, false);
      case LIST -> {
        startList();
        for (Value item : value.items()) {
          copyValue(item);
        }
        json.writeEndArray();
      }
      case TEXT -> count().writeString(value.text());
      case NUMBER -> count().writeNumber(strict(value));
      case BOOLEAN, NULL -> count().writeRawValue(value.text());
    }
  }

  private static String strict(Value number) {
    String text = number.text();
    try {
      return STRICT_NUMBER.matcher(text).matches() ? text : new BigDecimal(text).toString();
    } catch (NumberFormatException e) {
      throw Misfit.expected("a number such as 12 or -0.5", number);
    }
  }
}
