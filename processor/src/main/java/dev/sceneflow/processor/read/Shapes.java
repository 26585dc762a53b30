package dev.sceneflow.processor.read;

import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Reads the constants of an enum argument and the components of a record or data class, so that
 * text can make one.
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
    List<Component> parts = element == null ? null : Component.listOf(element);
    if (element == null
        || parts == null
        || !element.getTypeParameters().isEmpty()
        || enclosing.contains(element)) {
      return plain;
    }
    Set<TypeElement> path = new HashSet<>(enclosing);
    path.add(element);
    List<ValueShape<UserType>> components = new ArrayList<>();
    Set<String> lints = new TreeSet<>(type.lints());
    for (Component part : parts) {
      lints.addAll(userTypes.deprecationOf(part.accessor()));
      // A component that cannot be named is no mistake; text just cannot make this record.
      ReadLog aside = new ReadLog();
      UserType read = userTypes.read(part.type(), name, Site.of(element), aside);
      if (aside.isWaiting()) {
        notes.await();
      }
      if (read == null || !read.isVisibleFrom(home)) {
        return plain;
      }
      components.add(describe(part.name(), read, part.type(), home, path, notes));
    }
    List<String> accessors =
        parts.stream().map(part -> part.accessor().getSimpleName().toString()).toList();
    Signatures.constructorsOf(element).forEach(made -> lints.addAll(userTypes.deprecationOf(made)));
    return ValueShape.of(
            name, new UserType(type.name(), type.confinedTo(), lints, accessors), plain.typeName())
        .asRecord(components);
  }
}
