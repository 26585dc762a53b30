package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.value.Scalar;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SavedParts.Kind;
import dev.sceneflow.processor.spec.SavedParts.Part;
import dev.sceneflow.processor.spec.SavedParts.Typed;
import dev.sceneflow.processor.spec.SavedShape;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Works out how each type is saved that one class's values can hold, or notes why it cannot be. */
final class SavedTypes {
  /** A generic record can contain itself with ever longer type arguments. */
  private static final int MOST_NESTED_IN_ITSELF = 4;

  private final CompilerEnv env;
  private final SavedAccess access;
  private final Codecs codecs;
  private final ReadLog log;
  private final SortedMap<String, SavedParts> named = new TreeMap<>();
  private final Set<String> begun = new HashSet<>();
  private final Deque<TypeElement> path = new ArrayDeque<>();

  SavedTypes(CompilerEnv env, SavedAccess access, ReadLog log) {
    this.env = env;
    this.access = access;
    this.codecs = new Codecs(env, access, log);
    this.log = log;
  }

  SortedMap<String, SavedParts> named() {
    return named;
  }

  /** Null after a mistake. */
  @Nullable Typed read(TypeMirror type, SavedUse use) {
    TypeName name = access.name(type, use);
    SavedShape shape = name == null ? null : shapeOf(type, name, use);
    return name == null || shape == null ? null : new Typed(name, shape);
  }

  private @Nullable SavedShape shapeOf(TypeMirror type, TypeName name, SavedUse use) {
    Codecs.Codec codec = codecs.find(type, use);
    if (codec != null) {
      SavedShape saved = inner(codec.saved(), use.through(codec.type()));
      return saved == null ? null : new SavedShape.Coded(ClassName.get(codec.type()), saved);
    }
    Optional<Scalar> scalar = Scalar.named(name.toString());
    if (scalar.isPresent()) {
      return new SavedShape.Single(scalar.get(), name);
    }
    if (type.getKind() == TypeKind.ARRAY) {
      SavedShape item = inner(((ArrayType) type).getComponentType(), use);
      return item == null ? null : new SavedShape.ArrayOf(item, UserType.erase(name));
    }
    TypeElement element = UserTypes.classOf(type);
    if (element == null
        || ((DeclaredType) type).getTypeArguments().size() != element.getTypeParameters().size()) {
      return refuse(name, use);
    }
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    return switch (element.getQualifiedName().toString()) {
      case "java.util.List", "java.util.ArrayList" ->
          Optional.ofNullable(inner(arguments.get(0), use))
              .map(SavedShape.ListOf::new)
              .orElse(null);
      case "java.util.Set", "java.util.HashSet", "java.util.LinkedHashSet" ->
          Optional.ofNullable(inner(arguments.get(0), use)).map(SavedShape.SetOf::new).orElse(null);
      case "java.util.Map", "java.util.HashMap", "java.util.LinkedHashMap" -> {
        SavedShape key = inner(arguments.get(0), use);
        SavedShape value = inner(arguments.get(1), use);
        yield key == null || value == null ? null : new SavedShape.MapOf(key, value);
      }
      default -> named((DeclaredType) type, element, name, use);
    };
  }

  private @Nullable SavedShape inner(TypeMirror type, SavedUse use) {
    TypeMirror bound =
        type.getKind() == TypeKind.WILDCARD ? ((WildcardType) type).getExtendsBound() : type;
    if (bound == null) {
      return refuse(TypeName.get(type), use);
    }
    Typed read = read(bound, use);
    return read == null ? null : read.shape();
  }

  private @Nullable SavedShape named(
      DeclaredType type, TypeElement element, TypeName name, SavedUse use) {
    boolean isEnum = element.getKind() == ElementKind.ENUM;
    List<Component> components = Component.listOf(element);
    if (!(isEnum || components != null || isSealed(element))
        || type.getTypeArguments().stream().anyMatch(each -> each.getKind() == TypeKind.WILDCARD)) {
      return refuse(name, use);
    }
    if (begun.add(name.toString())) {
      if (Collections.frequency(path, element) == MOST_NESTED_IN_ITSELF) {
        return refuse(ClassName.get(element), use);
      }
      path.push(element);
      named.put(
          name.toString(),
          isEnum
              ? constants(element, name)
              : components != null
                  ? components(type, components, name, use)
                  : subtypes(element, name, use));
      path.pop();
    }
    return new SavedShape.Named(name.toString());
  }

  private SavedParts constants(TypeElement type, TypeName name) {
    List<Part> parts =
        type.getEnclosedElements().stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .map(
                each ->
                    SavedNames.part(
                        each.getSimpleName().toString(), SavedNames.on(each), null, Site.of(each)))
            .toList();
    boolean places =
        type.getInterfaces().stream()
            .anyMatch(each -> each.toString().equals(RuntimeTypes.DEFINITION_KEY.canonicalName()));
    return SavedNames.gather(
        places ? Kind.PLACE : Kind.CONSTANT, type, name, parts, List.of(), log);
  }

  private SavedParts components(
      DeclaredType type, List<Component> components, TypeName name, SavedUse use) {
    TypeElement record = (TypeElement) type.asElement();
    List<Part> parts = new ArrayList<>();
    Map<String, TypeMirror> targets = new HashMap<>();
    Signatures.constructorsOf(record).forEach(access::call);
    for (Component component : components) {
      access.call(component.accessor());
      TypeMirror held =
          !type.getTypeArguments().isEmpty()
                  && env.types().asMemberOf(type, component.accessor())
                      instanceof ExecutableType method
              ? method.getReturnType()
              : component.type();
      Mirror saved = SavedNames.onComponent(record, component.name());
      Typed value = read(held, use.inside(record, component.name(), saved));
      targets.put(SavedNames.idOf(component.name(), saved), held);
      if (value != null) {
        parts.add(
            SavedNames.part(component.name(), saved, value, Site.of(record))
                .readBy(component.accessor().getSimpleName().toString()));
      }
    }
    Migrations migrations = new Migrations(env, access, this, List.of(record), use, log);
    migrations.requireTargets(targets.keySet());
    return SavedNames.gather(Kind.COMPONENT, record, name, parts, migrations.to(targets), log);
  }

  private SavedParts subtypes(TypeElement sealed, TypeName name, SavedUse use) {
    List<Part> parts = new ArrayList<>();
    for (TypeElement subtype : leavesOf(sealed).distinct().toList()) {
      String own = subtype.getSimpleName().toString();
      Typed value = read(env.types().erasure(subtype.asType()), use.inside(sealed, own, null));
      if (value != null) {
        parts.add(SavedNames.part(own, SavedNames.on(subtype), value, Site.of(subtype)));
      }
    }
    return SavedNames.gather(Kind.SUBTYPE, sealed, name, parts, List.of(), log);
  }

  /** Sealed types in between are not saved, so they can come and go. */
  private Stream<TypeElement> leavesOf(TypeElement sealed) {
    if (sealed.getPermittedSubclasses().stream()
        .anyMatch(each -> each.getKind() == TypeKind.ERROR)) {
      log.await();
    }
    return sealed.getPermittedSubclasses().stream()
        .map(UserTypes::classOf)
        .filter(Objects::nonNull)
        .flatMap(each -> isSealed(each) ? leavesOf(each) : Stream.of(each));
  }

  /** Whether each value is of one of its subtypes. */
  private static boolean isSealed(TypeElement type) {
    return type.getKind() != ElementKind.ENUM
        && type.getModifiers().contains(Modifier.SEALED)
        && (type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT));
  }

  private @Nullable SavedShape refuse(TypeName type, SavedUse use) {
    log.add(Mistake.UNSAVABLE_TYPE.at(use.site(), use.subject(), type));
    return null;
  }
}
