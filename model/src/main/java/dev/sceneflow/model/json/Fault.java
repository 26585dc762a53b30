package dev.sceneflow.model.json;

import java.util.Locale;

/** A mistake in a definition file, with a message that gives the cause and the fix. */
public record Fault(Kind kind, Position position, String message) {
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
