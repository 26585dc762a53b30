package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.Kotlin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * One part of a record, or of a Kotlin data class, which counts as one.
 *
 * @param accessor what has the name of the method that reads it
 */
record Component(String name, TypeMirror type, Element accessor) {
  /** The parts of a type, unless generated code cannot both make it and take it apart. */
  static @Nullable List<Component> listOf(TypeElement type) {
    if (Kotlin.wrote(type)) {
      return Kotlin.dataConstructorOf(type)
          .filter(constructor -> !constructor.getModifiers().contains(Modifier.PRIVATE))
          .map(constructor -> ofDataClass(type, constructor))
          .orElse(null);
    }
    return type.getKind() == ElementKind.RECORD
        ? type.getRecordComponents().stream().map(each -> ofRecord(type, each)).toList()
        : null;
  }

  /** Unlike the component, its accessor is read afresh in each round. */
  private static Component ofRecord(TypeElement record, RecordComponentElement component) {
    String name = component.getSimpleName().toString();
    return accessor(record, name)
        .map(method -> new Component(name, method.getReturnType(), method))
        .orElseGet(() -> new Component(name, component.asType(), component));
  }

  /** Only the constructor is sure to name a type that is yet to be generated. */
  private static @Nullable List<Component> ofDataClass(TypeElement type, ExecutableElement made) {
    List<Component> parts = new ArrayList<>();
    for (VariableElement parameter : made.getParameters()) {
      Optional<ExecutableElement> accessor = accessor(type, "component" + (parts.size() + 1));
      if (accessor.isEmpty()) {
        return null;
      }
      parts.add(
          new Component(parameter.getSimpleName().toString(), parameter.asType(), accessor.get()));
    }
    return parts;
  }

  private static Optional<ExecutableElement> accessor(TypeElement type, String name) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getModifiers().contains(Modifier.PUBLIC))
        .filter(method -> method.getParameters().isEmpty())
        .filter(method -> Kotlin.sourceNameOf(method).equals(name))
        .findFirst();
  }
}
