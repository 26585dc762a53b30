package dev.sceneflow.processor.read;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Copies an argument's {@code @Nullable}s, so that the methods which pass it on have them too. */
final class Nullness {
  /** Kotlin's mark on all that has no {@code ?}. Without it, a caller in Kotlin could pass null. */
  private static final String NOT_NULL = "org.jetbrains.annotations.NotNull";

  private final CompilerEnv env;

  Nullness(CompilerEnv env) {
    this.env = env;
  }

  static boolean allowsNull(VariableElement parameter) {
    return Stream.of(parameter, parameter.asType())
        .flatMap(construct -> construct.getAnnotationMirrors().stream())
        .anyMatch(Nullness::isNullable);
  }

  /** Those that are for declarations alone. One that is for types too is found on the type. */
  List<AnnotationSpec> onDeclaration(VariableElement parameter) {
    TypeMirror innermost = parameter.asType();
    while (innermost.getKind() == TypeKind.ARRAY) {
      innermost = ((ArrayType) innermost).getComponentType();
    }
    List<AnnotationSpec> onType = on(innermost);
    return on(parameter).stream().filter(annotation -> !onType.contains(annotation)).toList();
  }

  /** The name of a type, with those annotations at any depth. */
  TypeName annotate(TypeName name, TypeMirror type) {
    TypeName inner = name;
    if (name instanceof ArrayTypeName array && type instanceof ArrayType mirror) {
      inner = ArrayTypeName.of(annotate(array.componentType, mirror.getComponentType()));
    } else if (name instanceof ParameterizedTypeName generic
        && type instanceof DeclaredType mirror) {
      inner = withArguments(generic, mirror);
    } else if (name instanceof WildcardTypeName wildcard && type instanceof WildcardType mirror) {
      if (mirror.getSuperBound() != null) {
        inner =
            WildcardTypeName.supertypeOf(
                annotate(wildcard.lowerBounds.get(0), mirror.getSuperBound()));
      } else if (mirror.getExtendsBound() != null) {
        inner =
            WildcardTypeName.subtypeOf(
                annotate(wildcard.upperBounds.get(0), mirror.getExtendsBound()));
      }
    }
    List<AnnotationSpec> annotations = on(type);
    return annotations.isEmpty() ? inner : inner.annotated(annotations);
  }

  private ParameterizedTypeName withArguments(ParameterizedTypeName generic, DeclaredType type) {
    TypeName[] arguments = new TypeName[generic.typeArguments.size()];
    Arrays.setAll(
        arguments, i -> annotate(generic.typeArguments.get(i), type.getTypeArguments().get(i)));
    // JavaPoet does not give out the enclosing type of a generic class's inner class.
    return type.getEnclosingType() instanceof DeclaredType outer
            && TypeName.get(outer) instanceof ParameterizedTypeName enclosing
        ? withArguments(enclosing, outer)
            .nestedClass(generic.rawType.simpleName(), List.of(arguments))
        : ParameterizedTypeName.get(generic.rawType, arguments);
  }

  /** One that a jar was compiled with may not be here. */
  private List<AnnotationSpec> on(AnnotatedConstruct construct) {
    List<AnnotationSpec> found = new ArrayList<>();
    for (AnnotationMirror mirror : construct.getAnnotationMirrors()) {
      String name = Mirror.nameOf(mirror);
      TypeElement type = isNullable(mirror) || name.equals(NOT_NULL) ? env.type(name) : null;
      if (type != null && UserTypes.isPublic(type)) {
        found.add(AnnotationSpec.get(mirror));
      }
    }
    return found;
  }

  /** Every library calls it Nullable. */
  private static boolean isNullable(AnnotationMirror annotation) {
    return Mirror.nameOf(annotation).endsWith(".Nullable");
  }
}
