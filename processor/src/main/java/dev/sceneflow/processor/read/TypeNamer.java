package dev.sceneflow.processor.read;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.sceneflow.model.internal.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Names one type, and gathers the classes that it mentions. Unlike {@link TypeName#get} it knows
 * the types that are yet to be generated: a dialog may take its opener's navigator, which in turn
 * names the dialog's arguments.
 */
final class TypeNamer {
  private final PlannedTypes planned;
  private final List<DeclaredType> parts = new ArrayList<>();
  private boolean resolved = true;

  TypeNamer(PlannedTypes planned) {
    this.planned = planned;
  }

  /**
   * The last part of the name that a class was written with, which is all that a missing one has.
   */
  static String simpleNameOf(TypeMirror type) {
    return type instanceof DeclaredType named
        ? Names.simple(named.asElement().getSimpleName().toString())
        : "";
  }

  TypeName nameOf(TypeMirror type) {
    return switch (type.getKind()) {
      case ERROR, TYPEVAR -> promised(type);
      case ARRAY -> ArrayTypeName.of(nameOf(((ArrayType) type).getComponentType()));
      case WILDCARD -> wildcard((WildcardType) type);
      case DECLARED -> declared((DeclaredType) type);
      default -> TypeName.get(type);
    };
  }

  /** Whether every class exists, or will. */
  boolean isResolved() {
    return resolved;
  }

  List<DeclaredType> parts() {
    return parts;
  }

  private TypeName promised(TypeMirror missing) {
    Optional<ClassName> name = planned.promised(simpleNameOf(missing));
    resolved &= name.isPresent();
    return name.orElse(TypeName.OBJECT);
  }

  private TypeName wildcard(WildcardType type) {
    if (type.getSuperBound() != null) {
      return WildcardTypeName.supertypeOf(nameOf(type.getSuperBound()));
    }
    return WildcardTypeName.subtypeOf(
        type.getExtendsBound() == null ? TypeName.OBJECT : nameOf(type.getExtendsBound()));
  }

  private TypeName declared(DeclaredType type) {
    parts.add(type);
    TypeElement element = (TypeElement) type.asElement();
    List<TypeName> arguments = type.getTypeArguments().stream().map(this::nameOf).toList();
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && !element.getModifiers().contains(Modifier.STATIC)
        && nameOf(type.getEnclosingType()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(element.getSimpleName().toString(), arguments);
    }
    return arguments.isEmpty()
        ? ClassName.get(element)
        : ParameterizedTypeName.get(ClassName.get(element), arguments.toArray(TypeName[]::new));
  }
}
