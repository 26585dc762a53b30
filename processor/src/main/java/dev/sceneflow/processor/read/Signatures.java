package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.processor.compiler.Host;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.spec.ArgumentSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads what a scene takes and gives back, which every transition to it must know. */
final class Signatures {
  private final Host host;
  private final UserTypes userTypes;
  private final Map<TypeElement, Signature> byScene = new HashMap<>();

  Signatures(Host host, UserTypes userTypes) {
    this.host = host;
    this.userTypes = userTypes;
  }

  /** A scene's arguments and result, and what went wrong in reading them. */
  record Signature(List<ArgumentSpec> arguments, @Nullable UserType result, Notes notes) {}

  /** The constructors that generated code could call. */
  static List<ExecutableElement> constructorsOf(TypeElement type) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .filter(constructor -> !constructor.getModifiers().contains(Modifier.PRIVATE))
        .toList();
  }

  Signature of(TypeElement scene) {
    return byScene.computeIfAbsent(
        scene,
        unused -> {
          Notes notes = new Notes();
          return new Signature(argumentsOf(scene, notes), resultOf(scene, notes), notes);
        });
  }

  private List<ArgumentSpec> argumentsOf(TypeElement scene, Notes notes) {
    List<ExecutableElement> constructors = constructorsOf(scene);
    if (constructors.isEmpty()) {
      return List.of();
    }
    List<? extends VariableElement> parameters =
        constructors.get(0).getParameters().stream()
            .filter(parameter -> Mirror.find(parameter, "Arg") != null)
            .toList();
    List<String> names = namesOf(scene, parameters);
    List<ArgumentSpec> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      VariableElement parameter = parameters.get(i);
      UserType type =
          userTypes.read(
              parameter.asType(),
              "The @Arg " + names.get(i) + " of " + scene.getSimpleName(),
              Site.of(parameter),
              notes);
      if (type != null) {
        arguments.add(
            describe(
                names.get(i), type, parameter.asType(), host.packageOf(scene), Set.of(), notes));
      }
    }
    return arguments;
  }

  /** A class compiled without debug information has lost its names, but its binding has them. */
  private List<String> namesOf(TypeElement scene, List<? extends VariableElement> parameters) {
    List<String> names =
        parameters.stream().map(parameter -> parameter.getSimpleName().toString()).toList();
    if (names.isEmpty() || !names.get(0).matches("arg\\d+") || host.sourceOf(scene).isPresent()) {
      return names;
    }
    List<String> kept =
        Constants.words(
            host.type(Generated.binding(ClassName.get(scene)).canonicalName()),
            Generated.ARGUMENT_NAMES);
    return kept.size() == names.size() ? kept : names;
  }

  private ArgumentSpec describe(
      String name,
      UserType type,
      TypeMirror mirror,
      String home,
      Set<TypeElement> enclosing,
      Notes notes) {
    TypeElement element = UserTypes.classOf(mirror);
    if (element != null && element.getKind() == ElementKind.ENUM) {
      List<String> constants =
          element.getEnclosedElements().stream()
              .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
              .map(constant -> constant.getSimpleName().toString())
              .toList();
      return new ArgumentSpec(name, type, ArgumentSpec.Form.ENUM, constants, List.of());
    }
    ArgumentSpec plain =
        new ArgumentSpec(name, type, ArgumentSpec.Form.PLAIN, List.of(), List.of());
    if (element == null
        || element.getKind() != ElementKind.RECORD
        || !element.getTypeParameters().isEmpty()
        || enclosing.contains(element)) {
      return plain;
    }
    Set<TypeElement> path = new HashSet<>(enclosing);
    path.add(element);
    List<ArgumentSpec> components = new ArrayList<>();
    for (RecordComponentElement component : element.getRecordComponents()) {
      // Unlike the component, its accessor is read afresh in each round.
      TypeMirror componentType =
          accessorOf(element, component)
              .map(ExecutableElement::getReturnType)
              .orElseGet(component::asType);
      // A component that cannot be named is no mistake; text just cannot make this record.
      Notes aside = new Notes();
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
    return new ArgumentSpec(name, type, ArgumentSpec.Form.RECORD, List.of(), components);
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

  private @Nullable UserType resultOf(TypeElement scene, Notes notes) {
    List<TypeElement> declarers = new ArrayList<>(new Lineage(scene).types());
    Groups.enclosing(scene, new Notes())
        .forEach(group -> declarers.addAll(new Lineage(group).types()));
    UserType result = null;
    TypeElement firstDeclarer = scene;
    for (TypeElement declarer : declarers) {
      Mirror back = Mirror.find(declarer, "Back");
      UserType declared = back == null ? null : declaredResult(back, declarer, notes);
      if (result == null) {
        result = declared;
        firstDeclarer = declarer;
      } else if (declared != null && !declared.name().equals(result.name())) {
        notes.add(
            Mistake.TWO_RESULTS.at(
                Site.of(declarer).annotation("Back", 0),
                declarer.getSimpleName(),
                declared.name(),
                firstDeclarer.getSimpleName(),
                result.name()));
      }
    }
    return result;
  }

  private @Nullable UserType declaredResult(Mirror back, TypeElement declarer, Notes notes) {
    Site site = Site.of(declarer).annotation("Back", 0);
    String user = "The @Back of " + declarer.getSimpleName();
    if (!back.isResolved()) {
      notes.await(Mistake.UNRESOLVED_TYPE.at(site, user));
    }
    TypeMirror type = back.type("result");
    if (type != null && type.getKind().isPrimitive()) {
      TypeElement box = host.types().boxedClass(host.types().getPrimitiveType(type.getKind()));
      notes.add(Mistake.PRIMITIVE_RESULT.at(site, declarer.getSimpleName(), box.getSimpleName()));
      type = box.asType();
    }
    return type == null ? null : userTypes.read(type, user, site, notes);
  }
}
