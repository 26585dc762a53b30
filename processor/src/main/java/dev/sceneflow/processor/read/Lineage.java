package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Kotlin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** A class and its supertypes, each once, base first. Interfaces come before their implementer. */
final class Lineage {
  private final TypeElement type;
  private final Set<TypeElement> types = new LinkedHashSet<>();
  private final List<ExecutableElement> methods = new ArrayList<>();
  private final List<TypeMirror> missing = new ArrayList<>();

  Lineage(TypeElement type) {
    this.type = type;
    climb(type, new HashSet<>());
  }

  private void climb(TypeElement from, Set<TypeElement> seen) {
    if (!seen.add(from) || from.getQualifiedName().toString().startsWith("java.")) {
      return;
    }
    List<TypeMirror> supertypes = new ArrayList<>(List.of(from.getSuperclass()));
    supertypes.addAll(from.getInterfaces());
    for (TypeMirror supertype : supertypes) {
      TypeElement element = UserTypes.classOf(supertype);
      if (element != null) {
        climb(element, seen);
      } else if (supertype.getKind() == TypeKind.ERROR) {
        missing.add(supertype);
      }
    }
    types.add(from);
    methods.addAll(Kotlin.writtenMethodsOf(from));
  }

  TypeElement type() {
    return type;
  }

  Set<TypeElement> types() {
    return types;
  }

  /** The methods of all the types, overridden ones too. */
  List<ExecutableElement> methods() {
    return methods;
  }

  /**
   * Whether every supertype is known, but for those that SceneFlow generates, which declare
   * nothing.
   */
  boolean isResolved(PlannedTypes planned) {
    return missing.stream()
        .allMatch(
            supertype ->
                supertype.toString().endsWith("SceneRegistry.Services")
                    || planned.promised(TypeNamer.simpleNameOf(supertype)).isPresent());
  }

  /** Whether calling either method on the class runs the same code. */
  boolean areOne(CompilerEnv env, ExecutableElement first, ExecutableElement second) {
    if (!first.getSimpleName().equals(second.getSimpleName())) {
      return false;
    }
    Elements elements = env.elements();
    return first.equals(second)
        || elements.overrides(second, first, type)
        || elements.overrides(first, second, type)
        || methods.stream()
            .anyMatch(
                third ->
                    elements.overrides(third, first, type)
                        && elements.overrides(third, second, type));
  }

  /** Reads like {@code Title.update}. */
  static String describe(ExecutableElement method) {
    return ownerOf(method).getSimpleName() + "." + Kotlin.sourceNameOf(method);
  }

  static TypeElement ownerOf(ExecutableElement method) {
    return (TypeElement) requireNonNull(method.getEnclosingElement());
  }
}
