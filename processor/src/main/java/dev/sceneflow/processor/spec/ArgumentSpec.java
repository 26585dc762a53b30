package dev.sceneflow.processor.spec;

import com.squareup.javapoet.AnnotationSpec;
import java.util.List;

/**
 * An {@code @Arg}, or a component of one that is a record.
 *
 * @param constants an enum's constants
 * @param components a record's components
 */
public record ArgumentSpec(
    String name,
    UserType type,
    Form form,
    List<String> constants,
    List<ArgumentSpec> components,
    Style style) {
  /** An argument that is declared in the plain style. */
  public ArgumentSpec(
      String name,
      UserType type,
      Form form,
      List<String> constants,
      List<ArgumentSpec> components) {
    this(name, type, form, constants, components, new Style(List.of(), List.of(), false));
  }

  /** The same argument, declared in another style. */
  public ArgumentSpec in(Style other) {
    return new ArgumentSpec(name, type, form, constants, components, other);
  }

  /**
   * What the methods that pass it on copy from its declaration: a {@code @Nullable}, and an
   * ellipsis.
   */
  public record Style(
      List<AnnotationSpec> onParameter, List<AnnotationSpec> onType, boolean varargs) {}

  /** How a value is made from text. */
  public enum Form {
    PLAIN,
    ENUM,
    RECORD
  }
}
