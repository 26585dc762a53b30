package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Set;

/**
 * A type from the user's code that generated code has to name.
 *
 * @param confinedTo the packages of its parts that are not public, or that are in the unnamed
 *     package
 * @param lints the warnings that naming it would raise
 * @param accessors the methods that take it apart, if it has been read as a record
 */
public record UserType(
    TypeName name, Set<String> confinedTo, Set<String> lints, List<String> accessors) {
  /** One that is not taken apart. */
  public UserType(TypeName name, Set<String> confinedTo, Set<String> lints) {
    this(name, confinedTo, lints, List.of());
  }

  /** A class that is public, as all generated ones are. */
  public static UserType ofPublic(ClassName name) {
    return new UserType(name, name.packageName().isEmpty() ? Set.of("") : Set.of(), Set.of());
  }

  public boolean isVisibleFrom(String packageName) {
    return confinedTo.isEmpty() || confinedTo.equals(Set.of(packageName));
  }

  /** The type without its type arguments. */
  public TypeName erased() {
    return erase(name);
  }

  public static TypeName erase(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(erase(array.componentType));
    }
    return type instanceof ParameterizedTypeName generic ? generic.rawType : type;
  }
}
