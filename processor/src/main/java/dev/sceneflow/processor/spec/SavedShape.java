package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.value.Scalar;

/** How a value of one type is saved. */
public sealed interface SavedShape {
  /** A primitive, its box or a string. */
  record Single(Scalar scalar, TypeName type) implements SavedShape {}

  /** A list. */
  record ListOf(SavedShape item) implements SavedShape {}

  /** A set. */
  record SetOf(SavedShape item) implements SavedShape {}

  /** An array, whose type is {@code erased}. */
  record ArrayOf(SavedShape item, TypeName erased) implements SavedShape {}

  /** A map. */
  record MapOf(SavedShape key, SavedShape value) implements SavedShape {}

  /**
   * A record, an enum or a sealed type, by its key in {@link SavedSpec#types}. It may contain
   * itself.
   */
  record Named(String name) implements SavedShape {}

  /** A type that {@code codec} saves as another. */
  record Coded(ClassName codec, SavedShape saved) implements SavedShape {}

  /** The shape that a save has, which shows no codec. */
  default SavedShape inFile() {
    return this instanceof Coded coded ? coded.saved().inFile() : this;
  }
}
