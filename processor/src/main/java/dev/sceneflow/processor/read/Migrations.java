package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.SavedParts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Reads the {@code @Saved.Migration} methods of one record, or of one class with its supertypes.
 */
final class Migrations {
  private static final String ANNOTATION = "Saved.Migration";

  private final CompilerEnv env;
  private final SavedAccess access;
  private final SavedTypes types;
  private final SavedUse use;
  private final ReadLog log;
  private final Map<ExecutableElement, Mirror> methods = new LinkedHashMap<>();

  Migrations(
      CompilerEnv env,
      SavedAccess access,
      SavedTypes types,
      Collection<TypeElement> owners,
      SavedUse use,
      ReadLog log) {
    this.env = env;
    this.access = access;
    this.types = types;
    this.use = use;
    this.log = log;
    for (TypeElement owner : owners) {
      for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
        Mirror.all(method, ANNOTATION).forEach(mirror -> methods.put(method, mirror));
      }
    }
  }

  /** Notes each that makes something which is not among {@code ids}. */
  void requireTargets(Set<String> ids) {
    methods.forEach(
        (method, mirror) -> {
          String to = mirror.text("to");
          if (!ids.contains(to)) {
            refuse(
                Mistake.MIGRATION_TARGET,
                method,
                Spelling.quote(to),
                Spelling.suggest(to, new TreeSet<>(ids)));
          }
        });
  }

  /** Those that make one of these values, which are given by id. */
  List<SavedParts.Migration> to(Map<String, TypeMirror> targets) {
    List<SavedParts.Migration> found = new ArrayList<>();
    methods.forEach(
        (method, mirror) -> {
          TypeMirror target = targets.get(mirror.text("to"));
          if (target != null && isSound(method, mirror, target)) {
            read(method, mirror).ifPresent(found::add);
          }
        });
    found.sort(
        Comparator.comparingInt((SavedParts.Migration each) -> -each.from().size())
            .thenComparing(SavedParts.Migration::method));
    return found;
  }

  private boolean isSound(ExecutableElement method, Mirror mirror, TypeMirror target) {
    int names = mirror.texts("from").size();
    // The result is passed on as an Object, so an int would not widen to a long.
    TypeMirror result = method.getReturnType();
    if (!method.getModifiers().contains(Modifier.STATIC)
        || !method.getThrownTypes().isEmpty()
        || !access.call(method)) {
      refuse(Mistake.BAD_MIGRATION, method);
    } else if (names != method.getParameters().size()) {
      refuse(Mistake.MIGRATION_PARAMETERS, method, method.getParameters().size(), names);
    } else if (result.getKind() == TypeKind.VOID
        || !env.types().isAssignable(boxed(result), boxed(target))) {
      refuse(Mistake.MIGRATION_RESULT, method, result, target);
    } else {
      return true;
    }
    return false;
  }

  private Optional<SavedParts.Migration> read(ExecutableElement method, Mirror mirror) {
    TypeElement owner = Lineage.ownerOf(method);
    SavedUse within = use.inside(owner, method.getSimpleName().toString(), null);
    List<SavedParts.Typed> parameters = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      SavedUse own = use.inside(owner, method.getSimpleName().toString(), SavedNames.on(parameter));
      Optional.ofNullable(types.read(parameter.asType(), own)).ifPresent(parameters::add);
    }

    if (parameters.size() < method.getParameters().size()
        || access.name(env.types().erasure(owner.asType()), within) == null) {
      return Optional.empty();
    }
    return Optional.of(
        new SavedParts.Migration(
            mirror.text("to"),
            mirror.texts("from"),
            parameters,
            ClassName.get(owner),
            method.getSimpleName().toString(),
            Site.of(method)));
  }

  private TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive()
        ? env.types().boxedClass(env.types().getPrimitiveType(type.getKind())).asType()
        : type;
  }

  private void refuse(Mistake mistake, ExecutableElement method, Object... more) {
    log.add(mistake.about(Site.of(method), List.of(Lineage.describe(method)), more));
  }
}
