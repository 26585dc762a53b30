package dev.sceneflow.model.json;

import dev.sceneflow.model.internal.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * A JSON value that knows where it was written.
 *
 * @param text a text's content, or a number or boolean as written
 * @param items a list's values
 * @param members an object's entries, in file order
 */
public record Value(
    Kind kind, Position position, String text, List<Value> items, List<Member> members) {
  /** What stands in for an object that the file leaves out. */
  public static Value emptyObject(Position position) {
    return new Value(Kind.OBJECT, position, "", List.of(), List.of());
  }

  /** A text, a number, a boolean or null. */
  public static Value scalar(Kind kind, Position position, String text) {
    return new Value(kind, position, text, List.of(), List.of());
  }

  /** An object's first entry with exactly this key. */
  public Optional<Member> member(String key) {
    for (Member member : members) {
      if (member.key.equals(key)) {
        return Optional.of(member);
      }
    }
    return Optional.empty();
  }

  /** The value as a whole number, which {@code 2.0} and {@code 2e3} are too. */
  public Optional<Long> asWholeNumber() {
    if (kind != Kind.NUMBER) {
      return Optional.empty();
    }
    try {
      return Optional.of(new BigDecimal(text).longValueExact());
    } catch (ArithmeticException | NumberFormatException notWhole) {
      return Optional.empty();
    }
  }

  /** The value as a message names it, such as {@code the text "4"}. */
  public String describe() {
    return switch (kind) {
      case OBJECT -> "an object";
      case LIST -> "a list of " + items.size();
      case TEXT -> "the text " + Spelling.quote(text);
      case NUMBER -> "the number " + text;
      case BOOLEAN, NULL -> text;
    };
  }

  /** JSON's types. */
  public enum Kind {
    OBJECT,
    LIST,
    TEXT,
    NUMBER,
    BOOLEAN,
    NULL
  }

  /** An object's entry, at the position of its key. */
  public record Member(String key, Position position, Value value) {}
}
