package dev.sceneflow.processor.report.baseline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.internal.TextDecoder;
import dev.sceneflow.processor.report.content.Labels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Reads an earlier flow.json, also as a shell or an editor may have saved it. Members that it does
 * not need are skipped, so a file from a later release stays readable.
 */
public final class BaselineReader {
  /** The version of flow.json that is written and read. */
  public static final int VERSION = 1;

  /** Says why a baseline cannot be used, as a clause that follows the file's name. */
  public static final class UnusableException extends Exception {
    private static final long serialVersionUID = 1;

    UnusableException(String reason) {
      super(reason);
    }
  }

  /** Fifty times the flow.json of 2,000 scenes. */
  private static final int MOST_MEBIBYTES = 64;

  private static final Set<String> NEEDED = Set.of("name", "from", "kind", "to");

  private final JsonParser parser;

  private BaselineReader(JsonParser parser) {
    this.parser = parser;
  }

  public static FlowOutline read(Path file) throws IOException, UnusableException {
    if (Files.isDirectory(file)) {
      throw new UnusableException("is a folder");
    }
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    try (JsonParser parser = factory.createParser(textOf(file))) {
      return new BaselineReader(parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION))
          .flow();
    } catch (NoSuchFileException e) {
      throw new UnusableException("does not exist");
    } catch (JsonEOFException e) {
      throw new UnusableException("is cut off" + at(e.getLocation()));
    } catch (JsonProcessingException e) {
      // What follows the colon is advice for programmers who use Jackson.
      String cause = Labels.line(e.getOriginalMessage().split(": ", 2)[0]);
      throw new UnusableException("is not JSON" + at(e.getLocation()) + " (" + cause + ")");
    }
  }

  private static String textOf(Path file) throws IOException, UnusableException {
    if (Files.size(file) > MOST_MEBIBYTES << 20) {
      throw new UnusableException("is larger than " + MOST_MEBIBYTES + " MiB");
    }
    TextDecoder.Decoded decoded = TextDecoder.decode(Files.readAllBytes(file));
    if (!decoded.isWhole()) {
      int line = decoded.text().split("\n", -1).length;
      throw new UnusableException("is not valid " + decoded.charset() + " at line " + line);
    }
    return decoded.text();
  }

  private FlowOutline flow() throws IOException, UnusableException {
    if (parser.nextToken() == null) {
      throw new UnusableException("is empty");
    }
    expect(JsonToken.START_OBJECT, "an object");
    List<String> scenes = null;
    List<String> transitions = null;
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = key();
      parser.nextToken();
      switch (key) {
        case "version" -> version();
        case "scenes" -> scenes = list(true);
        case "transitions" -> transitions = list(false);
        default -> parser.skipChildren();
      }
    }
    if (parser.nextToken() != null) {
      throw unusable("goes on after the end of its object");
    }
    if (scenes == null || transitions == null) {
      throw new UnusableException("has no \"" + (scenes == null ? "scenes" : "transitions") + "\"");
    }
    return new FlowOutline(scenes, transitions);
  }

  private void version() throws IOException, UnusableException {
    if (parser.getValueAsDouble() != VERSION) {
      throw new UnusableException(
          "has version "
              + Labels.line(parser.getText())
              + ", and this SceneFlow reads version "
              + VERSION);
    }
  }

  private List<String> list(boolean ofScenes) throws IOException, UnusableException {
    expect(JsonToken.START_ARRAY, "a list");
    List<String> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Map<String, String> members = members();
      items.add(ofScenes ? required(members, "name", "scene") : transition(members));
    }
    return items;
  }

  private Map<String, String> members() throws IOException, UnusableException {
    expect(JsonToken.START_OBJECT, "an object");
    Map<String, String> members = new HashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = key();
      if (parser.nextToken() != JsonToken.VALUE_NULL && NEEDED.contains(key)) {
        expect(JsonToken.VALUE_STRING, "a string");
        if (!parser.getText().isBlank()) {
          members.put(key, parser.getText().strip());
        }
      }
      parser.skipChildren();
    }
    return members;
  }

  private String transition(Map<String, String> members) throws UnusableException {
    String word = required(members, "kind", "transition");
    for (Kind kind : Kind.values()) {
      if (kind.name().equalsIgnoreCase(word)) {
        boolean canBeGlobal = kind == Kind.PUSH || kind == Kind.RESET;
        return FlowOutline.transition(
            canBeGlobal ? members.get("from") : required(members, "from", "transition"),
            kind,
            kind == Kind.BACK || kind == Kind.EXIT ? null : required(members, "to", "transition"));
      }
    }
    throw unusable("has a transition of the unknown kind \"" + Labels.line(word) + "\"");
  }

  private String key() throws IOException {
    return parser.currentName().strip().toLowerCase(Locale.ROOT);
  }

  private String required(Map<String, String> members, String key, String owner)
      throws UnusableException {
    String value = members.get(key);
    if (value == null) {
      throw unusable("has a " + owner + " with no \"" + key + "\"");
    }
    return value;
  }

  private void expect(JsonToken token, String what) throws UnusableException {
    if (parser.currentToken() != token) {
      throw unusable("should have " + what);
    }
  }

  private UnusableException unusable(String reason) {
    return new UnusableException(reason + at(parser.currentTokenLocation()));
  }

  private static String at(JsonLocation location) {
    return location == null
        ? ""
        : " at line " + location.getLineNr() + ", column " + location.getColumnNr();
  }
}
