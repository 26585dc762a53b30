package dev.sceneflow.model.definition;

import java.util.List;

/**
 * What a trigger must give for an {@code @Arg}, or for a component of one that is a record.
 *
 * @param type the canonical name of its type
 * @param choices an enum's constants, or a definitions folder's places
 */
public record ArgumentShape(
    String name, String type, Kind kind, List<String> choices, List<ArgumentShape> components) {
  /** A primitive, its box, a string, or a type that a file cannot make. */
  public static ArgumentShape of(String name, String type) {
    return new ArgumentShape(name, type, Kind.PLAIN, List.of(), List.of());
  }

  /** An enum, with the names of its constants. */
  public static ArgumentShape ofEnum(String name, String type, List<String> constants) {
    return new ArgumentShape(name, type, Kind.ENUM, List.copyOf(constants), List.of());
  }

  /** A scene's generated enum of definitions, with the names of its places. */
  public static ArgumentShape ofPlace(String name, String type, List<String> places) {
    return new ArgumentShape(name, type, Kind.PLACE, List.copyOf(places), List.of());
  }

  /** A record, with its components. */
  public static ArgumentShape ofRecord(String name, String type, List<ArgumentShape> components) {
    return new ArgumentShape(name, type, Kind.RECORD, List.of(), List.copyOf(components));
  }

  /** How a value is made. */
  public enum Kind {
    PLAIN,
    ENUM,
    PLACE,
    RECORD
  }
}
