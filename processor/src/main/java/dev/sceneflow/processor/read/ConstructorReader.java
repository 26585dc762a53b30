package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.Dependency;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.HookKind;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Checks that a class can be constructed, and tells where each parameter's value comes from. */
final class ConstructorReader {
  private final UserTypes userTypes;
  private final PlannedTypes planned;
  private final TypeElement type;
  private final ClassKind kind;
  private final @Nullable Mirror scene;
  private final List<TypeElement> groups;
  private final ReadLog log;

  ConstructorReader(
      UserTypes userTypes,
      PlannedTypes planned,
      TypeElement type,
      List<TypeElement> groups,
      ReadLog log) {
    this.userTypes = userTypes;
    this.planned = planned;
    this.type = type;
    this.kind = ClassKind.of(type);
    this.scene = Mirror.find(type, "Scene");
    this.groups = groups;
    this.log = log;
  }

  List<Dependency> read(Site site) {
    Mistake unfit = unfit();
    if (unfit != null) {
      log.add(unfit.at(site, type.getSimpleName(), "@" + site.annotation()));
      return List.of();
    }
    List<ClassKind> kinds = ClassKind.claimedBy(type);
    if (kinds.size() > 1) {
      ClassKind other = kinds.get(1);
      refuse(Mistake.TWO_KINDS, site, kind.annotation(), other.annotation(), other.noun());
      return List.of();
    }
    List<ExecutableElement> constructors = Signatures.constructorsOf(type);
    if (constructors.isEmpty()) {
      log.add(Mistake.NO_CONSTRUCTOR.at(site, type.getSimpleName()));
      return List.of();
    }
    if (constructors.size() > 1) {
      log.add(Mistake.SEVERAL_CONSTRUCTORS.at(Site.of(constructors.get(1)), type.getSimpleName()));
      return List.of();
    }
    log.lints().addAll(userTypes.deprecationOf(constructors.get(0)));
    List<Dependency> dependencies = new ArrayList<>();
    List<? extends VariableElement> parameters = constructors.get(0).getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      Dependency dependency = read(parameters.get(i), Site.of(constructors.get(0)).parameter(i));
      if (dependency != null) {
        dependencies.add(dependency);
        log.lints().addAll(dependency.type().lints());
      }
    }
    return dependencies;
  }

  private @Nullable Mistake unfit() {
    if ((type.getKind() != ElementKind.CLASS && type.getKind() != ElementKind.RECORD)
        || type.getModifiers().contains(Modifier.ABSTRACT)) {
      return Mistake.NOT_A_CLASS;
    }
    if (Kotlin.isObject(type)) {
      return Mistake.KOTLIN_OBJECT;
    }
    if (UserTypes.isPrivate(type)) {
      return Mistake.PRIVATE_CLASS;
    }
    if (type.getKind() == ElementKind.CLASS
        && type.getNestingKind().isNested()
        && !type.getModifiers().contains(Modifier.STATIC)) {
      return Mistake.INNER_CLASS;
    }
    return type.getTypeParameters().isEmpty() ? null : Mistake.GENERIC_CLASS;
  }

  private @Nullable Dependency read(VariableElement parameter, Site site) {
    TypeMirror mirror = parameter.asType();
    boolean argument = Signatures.isArgument(type, parameter);
    if (argument && scene == null) {
      return refuse(Mistake.SCENE_ONLY_PARAMETER, site, kind.noun(), "an @Arg");
    }
    if (!argument) {
      if (mirror.getKind().isPrimitive()) {
        return refuse(Mistake.PRIMITIVE_SERVICE, site, parameter.getSimpleName());
      }
      ClassName navigator = Generated.navigator(ClassName.get(type));
      if (scene != null && names(mirror, navigator)) {
        return generated(Dependency.Source.NAVIGATOR, navigator, site);
      }
      RegistryLocation home = planned.location();
      if (home != null && names(mirror, home.globalNavigator())) {
        return generated(Dependency.Source.GLOBAL_NAVIGATOR, home.globalNavigator(), site);
      }
      String simpleName = TypeNamer.simpleNameOf(mirror);
      if (planned.isNavigator(simpleName)
          && (mirror.getKind() == TypeKind.ERROR || isBesideItsScene(mirror))) {
        return refuse(Mistake.FOREIGN_NAVIGATOR, site, simpleName);
      }
      if (simpleName.equals("GlobalNavigator")
          && mirror.getKind() == TypeKind.ERROR
          && planned.isLibrary()) {
        return refuse(Mistake.GLOBALS_IN_LIBRARY, site, simpleName);
      }
    }
    // An argument's mistakes are noted with the scene's signature.
    UserType read =
        userTypes.read(
            mirror,
            "The parameter " + parameter.getSimpleName() + " of " + type.getSimpleName(),
            site,
            argument ? new ReadLog() : log);
    if (read == null) {
      return null;
    }
    return argument
        ? new Dependency(Dependency.Source.ARGUMENT, read, site)
        : classify(parameter, read, site);
  }

  private @Nullable Dependency classify(VariableElement parameter, UserType read, Site site) {
    TypeMirror mirror = parameter.asType();
    TypeName name = read.name();
    String simpleName = Names.simple(name.toString());
    if (name.equals(RuntimeTypes.SCENE_SCOPE)) {
      return new Dependency(Dependency.Source.SCOPE, read, site);
    }
    if (name.equals(RuntimeTypes.SNAPSHOTS)) {
      return new Dependency(Dependency.Source.SNAPSHOTS, read, site);
    }
    boolean failure = name.equals(RuntimeTypes.SCENE_FAILURE);
    if (failure || name.equals(RuntimeTypes.SCENE_STATE)) {
      if (scene == null) {
        return refuse(Mistake.SCENE_ONLY_PARAMETER, site, kind.noun(), "a " + simpleName);
      }
      if (failure ? !scene.flag("failure") : scene.text("definitions").isEmpty()) {
        return refuse(
            failure ? Mistake.NOT_THE_FAILURE_SCENE : Mistake.STATE_WITHOUT_DEFINITIONS, site);
      }
      return new Dependency(
          failure ? Dependency.Source.FAILURE : Dependency.Source.STATE, read, site);
    }
    if (UserTypes.annotated(mirror, "Scene") != null) {
      return refuse(Mistake.SCENE_AS_SERVICE, site, simpleName);
    }
    TypeElement group = UserTypes.annotated(mirror, "SceneGroup");
    if (group != null) {
      return groups.contains(group)
          ? new Dependency(Dependency.Source.GROUP, read, site)
          : refuse(Mistake.OUTSIDE_GROUP, site, group.getSimpleName());
    }
    TypeElement layer = UserTypes.annotated(mirror, "SceneLayer");
    if (layer != null) {
      return Layers.isLoadedBefore(layer, type, groups, site, log)
          ? new Dependency(Dependency.Source.LAYER, read, site)
          : null;
    }
    // Several hooks may offer a type, and @OnUpdate is then the likeliest to be meant.
    for (HookKind hook :
        Stream.concat(Stream.of(HookKind.UPDATE), Stream.of(HookKind.values())).toList()) {
      if (hook.offerOf(name) != null) {
        return refuse(Mistake.HOOK_TYPE_IN_CONSTRUCTOR, site, simpleName, hook.annotation());
      }
    }
    return new Dependency(
        Nullness.allowsNull(parameter)
            ? Dependency.Source.NULLABLE_SERVICE
            : Dependency.Source.SERVICE,
        read,
        site);
  }

  /** A type that is yet to be generated has only the name that it was written with. */
  private static boolean names(TypeMirror mirror, ClassName generated) {
    if (mirror.getKind() == TypeKind.ERROR) {
      return TypeNamer.simpleNameOf(mirror).equals(generated.simpleName());
    }
    TypeElement element = UserTypes.classOf(mirror);
    return element != null && element.getQualifiedName().contentEquals(generated.canonicalName());
  }

  /** Tells a navigator from a service that only shares its name. */
  private boolean isBesideItsScene(TypeMirror navigator) {
    TypeElement element = UserTypes.classOf(navigator);
    return element != null && planned.isNavigator(element.getQualifiedName().toString());
  }

  private static Dependency generated(Dependency.Source source, ClassName name, Site site) {
    return new Dependency(source, UserType.ofPublic(name), site);
  }

  private @Nullable Dependency refuse(Mistake mistake, Site site, Object... more) {
    log.add(mistake.about(site, List.of(type.getSimpleName()), more));
    return null;
  }
}
