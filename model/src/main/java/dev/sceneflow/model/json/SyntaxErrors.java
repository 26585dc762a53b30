package dev.sceneflow.model.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.ContentReference;
import dev.sceneflow.model.internal.Spelling;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Retells the parser's errors for someone who edits a place, and has never heard of Jackson. */
final class SyntaxErrors {
  private static final Pattern BARE_WORD =
      Pattern.compile("(?:Unrecognized|Non-standard) token '(.*?)'");
  private static final String CURLY_QUOTES = "“”„‘’";

  private SyntaxErrors() {}

  static FatalFault explain(
      JsonProcessingException error, JsonParser parser, String text, String noun) {
    String original = error.getOriginalMessage();
    JsonLocation location =
        error.getLocation() == null ? parser.currentLocation() : error.getLocation();
    int offset = (int) Math.max(0, Math.min(text.length(), location.getCharOffset()));
    JsonStreamContext open = parser.getParsingContext();
    Matcher word = BARE_WORD.matcher(original);
    if (word.lookingAt()) {
      int start = Math.max(0, text.lastIndexOf(word.group(1), offset));
      if (open.inRoot() || start + word.group(1).length() < text.length()) {
        return fault(
            text,
            start,
            "The word "
                + Spelling.quote(word.group(1))
                + " is not a JSON value. Put text in double quotes, write numbers in digits, and write true, false and null in lower case.");
      }
      return fault(text, text.length(), cutOff(open));
    }
    if (offset == text.length() || original.startsWith("Unexpected end-of-input")) {
      return fault(text, text.length(), cutOff(open));
    }
    return fault(text, offset, unexpected(text.codePointAt(offset), original, open, noun));
  }

  private static String cutOff(JsonStreamContext open) {
    return "The file ends in the middle of "
        + (open.inRoot() ? "a value or a comment" : describe(open))
        + ". It is cut off, or a closing bracket or quote is missing.";
  }

  private static String unexpected(
      int character, String original, JsonStreamContext open, String noun) {
    String found = "Found " + describe(character);
    if (CURLY_QUOTES.indexOf(character) >= 0) {
      return found + ", a curly quote. Use a straight one: \".";
    } else if (original.startsWith("Illegal unquoted character")) {
      return found
          + " inside a text. Close the text with a quote, or write a line break as \\n and a tab as \\t.";
    } else if (original.contains("character escape")) {
      return "This is not a JSON escape. Write a backslash as \\\\.";
    } else if (original.startsWith("Unexpected close marker")) {
      return found
          + (open.inRoot()
              ? ", but nothing is open. Remove it."
              : ", but " + describe(open) + " is still open. Close that first.");
    } else if (original.contains("expecting comma")) {
      return found + " where a comma or the end of " + describe(open) + " should be.";
    } else if (original.contains("expecting a colon")) {
      return found
          + " where a colon should follow the key. A key with a space or a hyphen needs quotes.";
    } else if (original.contains("field name")) {
      return found + " where a key should start.";
    } else if (original.contains("numeric value")) {
      return found + " in a number. Write numbers like 12, -0.5 or 1e3.";
    }
    return found
        + (open.inRoot()
            ? " outside the " + noun + "'s braces. Remove it."
            : " where a value should be.");
  }

  private static String describe(JsonStreamContext open) {
    return (open.inArray() ? "the list" : "the object")
        + " that starts on line "
        + open.startLocation(ContentReference.unknown()).getLineNr();
  }

  private static String describe(int character) {
    if (character == '\n' || character == '\r') {
      return "a line break";
    }
    boolean invisible =
        Character.isISOControl(character)
            || Character.isSpaceChar(character)
            || Character.getType(character) == Character.FORMAT;
    return invisible
        ? String.format(Locale.ROOT, "the invisible character U+%04X", character)
        : "'" + Character.toString(character) + "'";
  }

  private static FatalFault fault(String text, int offset, String message) {
    return new FatalFault(Fault.Kind.DEFINITION_SYNTAX, Position.in(text, offset), message);
  }
}
