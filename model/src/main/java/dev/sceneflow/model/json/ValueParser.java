package dev.sceneflow.model.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.sceneflow.model.internal.TextDecoder;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses JSON, with the liberties that people take when they type it. */
public final class ValueParser {
  public static final int MAX_DEPTH = 64;
  public static final int MAX_VALUES = 1_000_000;
  private static final int MAX_KEY_LENGTH = 1000;
  private static final int MAX_NUMBER_LENGTH = 100;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          // Otherwise the factory would remember every file's keys.
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(MAX_KEY_LENGTH)
                  .maxNumberLength(MAX_NUMBER_LENGTH)
                  .build())
          .build();

  private final JsonParser parser;
  private final String text;
  private final Subject subject;
  private final Faults faults;
  private int values;

  private ValueParser(JsonParser parser, String text, Subject subject, Faults faults) {
    this.subject = subject;
    this.parser = parser;
    this.text = text;

    this.faults = faults;
  }

  /** Parses the one value that a file holds, and adds its duplicate keys to {@code faults}. */
  public static Value parse(byte[] file, Faults faults) throws FatalFault {
    return parse(decode(file), Subject.DEFINITION, faults);
  }

  /** Parses a save or the shapes of one, where a duplicate key is fatal. */
  public static Value parseSave(byte[] file) throws FatalFault {
    Faults repeats = new Faults();
    Value root = parse(decode(file), Subject.SAVE, repeats);
    if (!repeats.list().isEmpty()) {
      throw new FatalFault(repeats.list().get(0));
    }
    return root;
  }

  public static Value parse(String text, Subject subject, Faults faults) throws FatalFault {
    try (JsonParser parser = JSON.createParser(text.toCharArray())) {
      try {
        return new ValueParser(parser, text, subject, faults).document();
      } catch (StreamConstraintsException e) {
        throw limit(
            position(parser.currentLocation()),
            "A key may have "
                + MAX_KEY_LENGTH
                + " characters and a number "
                + MAX_NUMBER_LENGTH
                + ". Shorten this one.");
      } catch (JsonProcessingException e) {
        throw SyntaxErrors.explain(e, parser, text, subject.noun);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Text in memory could not be read.", e);
    }
  }

  /** A file's text, in whichever Unicode encoding it has. */
  public static String decode(byte[] file) throws FatalFault {
    TextDecoder.Decoded decoded = TextDecoder.decode(file);
    if (!decoded.isWhole()) {
      // Which legacy code page it is cannot be told, and a wrong guess would garble names silently.
      throw new FatalFault(
          Fault.Kind.DEFINITION_SYNTAX,
          Position.in(decoded.text(), decoded.text().length()),
          "This character is not valid "
              + decoded.charset()
              + ": the file is cut off, or was saved in another encoding. Save it as UTF-8.");
    }
    return decoded.text();
  }

  private Value document() throws IOException, FatalFault {
    if (parser.nextToken() == null) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_SYNTAX, Position.START, "The file is empty." + subject.ifEmpty);
    }
    Value root = value(1);
    if (parser.nextToken() != null) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_SYNTAX,
          here(),
          "The " + subject.noun + " has ended, but the file goes on." + subject.ifSeveral);
    }
    return root;
  }

  private Value value(int depth) throws IOException, FatalFault {
    Position position = here();
    if (depth > MAX_DEPTH) {
      throw limit(position, "Values may be nested " + MAX_DEPTH + " deep. Flatten this one.");
    }
    if (++values > MAX_VALUES) {
      throw limit(position, "A file may hold " + MAX_VALUES + " values." + subject.ifLarge);
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> new Value(Kind.OBJECT, position, "", List.of(), members(depth));
      case START_ARRAY -> list(position, depth);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          Value.scalar(Kind.NUMBER, position, parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> Value.scalar(Kind.BOOLEAN, position, parser.getText());
      case VALUE_NULL -> Value.scalar(Kind.NULL, position, "null");
      default -> Value.scalar(Kind.TEXT, position, parser.getText());
    };
  }

  private Value list(Position position, int depth) throws IOException, FatalFault {
    // A map has a number for each cell, so those become one text, of what is between the brackets.
    if (subject == Subject.TILED && "data".equals(parser.currentName())) {
      int start = (int) parser.currentLocation().getCharOffset();
      int end = start;
      while (end < text.length() && isInBulk(text.charAt(end))) {
        end++;
      }
      if (text.startsWith("]", end)) {
        parser.skipChildren();
        return Value.scalar(Kind.TEXT, position, text.substring(start, end));
      }
    }
    List<Value> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return new Value(Kind.LIST, position, "", List.copyOf(items), List.of());
  }

  private static boolean isInBulk(char c) {
    return (c >= '0' && c <= '9') || c == ',' || c <= ' ';
  }

  private List<Member> members(int depth) throws IOException, FatalFault {
    Map<String, Member> members = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      Position position = here();
      parser.nextToken();
      Member member = new Member(key, position, value(depth + 1));
      Member first = members.putIfAbsent(key, member);
      if (first != null) {
        faults.addRepeat(first, member);
      }
    }
    return List.copyOf(members.values());
  }

  private Position here() {
    return position(parser.currentTokenLocation());
  }

  private static Position position(JsonLocation location) {
    return new Position(Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
  }

  private static FatalFault limit(Position position, String message) {
    return new FatalFault(Fault.Kind.DEFINITION_LIMIT, position, message);
  }

  /** What a file holds, with the advice that suits it. */
  public enum Subject {
    DEFINITION(
        "definition",
        " The smallest definition is {}.",
        " Keep one place to a file, inside one pair of braces.",
        " Split this place into several."),
    TILED("document", "", " Remove the rest.", " Split it into several."),
    SAVE("save", "", " Remove the rest.", "");

    private final String noun;
    private final String ifEmpty;
    private final String ifSeveral;
    private final String ifLarge;

    Subject(String noun, String ifEmpty, String ifSeveral, String ifLarge) {
      this.noun = noun;
      this.ifEmpty = ifEmpty;
      this.ifSeveral = ifSeveral;
      this.ifLarge = ifLarge;
    }
  }
}
