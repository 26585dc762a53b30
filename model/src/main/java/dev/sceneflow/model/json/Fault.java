package dev.sceneflow.model.json;

import java.util.Locale;

/**
 * A mistake in a definition file, with a message that gives the cause and the fix.
 *
 * @param shared whether it is about a file that many may refer to, each of which then has it
 */
public record Fault(Kind kind, Position position, String message, boolean shared) {
  public Fault(Kind kind, Position position, String message) {
    this(kind, position, message, false);
  }

  /** What sort of mistake it is. */
  public enum Kind {
    DEFINITION_SYNTAX,
    DEFINITION_LIMIT,
    DEFINITION_KEY,
    DEFINITION_VALUE,
    TRIGGER_TRANSITION,
    TRIGGER_ARGUMENT,
    TRIGGER_PLACE,
    TRIGGER_ENTRANCE
  }

  /** The name that messages and reports use, such as {@code trigger-place}. */
  public String code() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The fault on one line, in the form that editors and terminals turn into a link. */
  public String describe(String file) {
    return file + ":" + position + ": [sceneflow:" + code() + "] " + message;
  }
}
