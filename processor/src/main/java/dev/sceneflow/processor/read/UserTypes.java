package dev.sceneflow.processor.read;

import com.squareup.javapoet.TypeName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.UserType;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Turns the compiler's types into ones that generated code can name. */
final class UserTypes {
  private static final String KAPT_PLACEHOLDER = "error.NonExistentClass";

  private final CompilerEnv env;
  private final PlannedTypes planned;

  UserTypes(CompilerEnv env, PlannedTypes planned) {
    this.env = env;
    this.planned = planned;
  }

  /** The class or interface of a type, if it has one. */
  static @Nullable TypeElement classOf(@Nullable TypeMirror type) {
    return type != null && type.getKind() == TypeKind.DECLARED
        ? (TypeElement) ((DeclaredType) type).asElement()
        : null;
  }

  /** The type's class, if that has one of SceneFlow's annotations. */
  static @Nullable TypeElement annotated(@Nullable TypeMirror type, String annotation) {
    TypeElement found = classOf(type);
    return found != null && Mirror.isOn(found, annotation) ? found : null;
  }

  /** Reads a type, or notes at {@code site} why generated code cannot name it. */
  @Nullable UserType read(TypeMirror type, String user, Site site, ReadLog log) {
    TypeNamer namer = new TypeNamer(planned);
    TypeName name = namer.nameOf(type);
    if (!namer.isResolved()) {
      log.await(Mistake.UNRESOLVED_TYPE.at(site, user));
      return null;
    }
    Set<String> confinedTo = new TreeSet<>();
    Set<String> lints = new TreeSet<>();
    for (DeclaredType part : namer.parts()) {
      TypeElement element = (TypeElement) part.asElement();
      if (element.getQualifiedName().contentEquals(KAPT_PLACEHOLDER)) {
        log.add(Mistake.UNCORRECTED_TYPE.at(site, user));
        return null;
      }
      if (isPrivate(element)) {
        log.add(Mistake.PRIVATE_TYPE.at(site, user, element.getQualifiedName()));
        return null;
      }
      if (!isPublic(element) || env.packageOf(element).isEmpty()) {
        confinedTo.add(env.packageOf(element));
      }
      if (part.getTypeArguments().size() < element.getTypeParameters().size()) {
        lints.add("rawtypes");
      }
      lints.addAll(lintsOf(element));
    }
    return new UserType(name, confinedTo, lints);
  }

  static boolean isPrivate(Element element) {
    return element.getModifiers().contains(Modifier.PRIVATE)
        || (element.getEnclosingElement() instanceof TypeElement outer && isPrivate(outer));
  }

  static boolean isPublic(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        && !(element.getEnclosingElement() instanceof TypeElement outer && !isPublic(outer));
  }

  /** The warnings that naming a class in another file would raise. */
  Set<String> lintsOf(TypeElement type) {
    Set<String> lints = new TreeSet<>(deprecationOf(type));
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      lints.addAll(lintsOf(outer));
    }
    return lints;
  }

  /** The warning that using a deprecated class or method would raise. */
  Set<String> deprecationOf(Element element) {
    if (!env.elements().isDeprecated(element)) {
      return Set.of();
    }
    Deprecated deprecated = element.getAnnotation(Deprecated.class);
    return Set.of(deprecated != null && deprecated.forRemoval() ? "removal" : "deprecation");
  }
}
