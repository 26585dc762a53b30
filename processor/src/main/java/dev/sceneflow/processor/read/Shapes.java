package dev.sceneflow.processor.read;

import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Reads the constants of an enum argument and the components of a record, so that text can make
 * one.
 */
final class Shapes {
  private final UserTypes userTypes;

  Shapes(UserTypes userTypes) {
    this.userTypes = userTypes;
  }

  /** Describes an argument for a binding in the package {@code home}. */
  ValueShape<UserType> describe(
      String name, UserType type, TypeMirror mirror, String home, ReadLog notes) {
    return describe(name, type, mirror, home, Set.of(), notes);
  }

  private ValueShape<UserType> describe(
      String name,
      UserType type,
      TypeMirror mirror,
      String home,
      Set<TypeElement> enclosing,
      ReadLog notes) {
    TypeElement element = UserTypes.classOf(mirror);
    ValueShape<UserType> plain = ValueShape.of(name, type, type.name().toString());
    if (element != null && element.getKind() == ElementKind.ENUM) {
      List<String> constants =
          element.getEnclosedElements().stream()
              .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
              .map(constant -> constant.getSimpleName().toString())
              .toList();
      return plain.asOneOf(ValueShape.Kind.ENUM, constants, constant -> constant);
    }
    if (element == null
        || element.getKind() != ElementKind.RECORD
        || !element.getTypeParameters().isEmpty()
        || enclosing.contains(element)) {
      return plain;
    }
    Set<TypeElement> path = new HashSet<>(enclosing);
    path.add(element);
    List<ValueShape<UserType>> components = new ArrayList<>();
    Set<String> lints = new TreeSet<>(type.lints());
    for (RecordComponentElement component : element.getRecordComponents()) {
      // Unlike the component, its accessor is read afresh in each round.
      Optional<ExecutableElement> accessor = accessorOf(element, component);
      accessor.ifPresent(method -> lints.addAll(userTypes.deprecationOf(method)));
      TypeMirror componentType =
          accessor.map(ExecutableElement::getReturnType).orElseGet(component::asType);
      // A component that cannot be named is no mistake; text just cannot make this record.
      ReadLog aside = new ReadLog();
      UserType read = userTypes.read(componentType, name, Site.of(element), aside);
      if (aside.isWaiting()) {
        notes.await();
      }
      if (read == null || !read.isVisibleFrom(home)) {
        return plain;
      }
      components.add(
          describe(component.getSimpleName().toString(), read, componentType, home, path, notes));
    }
    Signatures.constructorsOf(element).forEach(made -> lints.addAll(userTypes.deprecationOf(made)));
    return ValueShape.of(
            name, new UserType(type.name(), type.confinedTo(), lints), plain.typeName())
        .asRecord(components);
  }

  private static Optional<ExecutableElement> accessorOf(
      TypeElement record, RecordComponentElement component) {
    return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
        .filter(
            method ->
                method.getSimpleName().equals(component.getSimpleName())
                    && method.getParameters().isEmpty())
        .findFirst();
  }
}
