package dev.sceneflow.processor.spec;

import java.util.List;

/**
 * An {@code @Arg}, or a component of one that is a record.
 *
 * @param constants an enum's constants
 * @param components a record's components
 */
public record ArgumentSpec(
    String name, UserType type, Form form, List<String> constants, List<ArgumentSpec> components) {
  /** How a value is made from text. */
  public enum Form {
    PLAIN,
    ENUM,
    RECORD
  }
}
