package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads what a scene takes and gives back, which every transition to it must know. */
final class Signatures {
  private final CompilerEnv env;
  private final UserTypes userTypes;
  private final Shapes shapes;
  private final Nullness nullness;
  private final Map<TypeElement, Signature> byScene = new HashMap<>();

  Signatures(CompilerEnv env, UserTypes userTypes) {
    this.env = env;
    this.userTypes = userTypes;
    shapes = new Shapes(userTypes);
    nullness = new Nullness(env);
  }

  /** A scene's arguments and result, and what went wrong in reading them. */
  record Signature(List<SceneArgument> arguments, @Nullable UserType result, ReadLog log) {}

  /** The constructors that generated code could call. */
  static List<ExecutableElement> constructorsOf(TypeElement type) {
    List<ExecutableElement> open =
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .filter(constructor -> !constructor.getModifiers().contains(Modifier.PRIVATE))
            .toList();
    return open.stream()
        .filter(each -> open.stream().noneMatch(other -> Kotlin.abbreviates(each, other)))
        .toList();
  }

  static boolean isArgument(TypeElement type, VariableElement parameter) {
    return argOn(type, parameter) != null;
  }

  /**
   * A record's constructor that is written out in full does not get its components' annotations.
   */
  private static @Nullable Mirror argOn(TypeElement type, VariableElement parameter) {
    Stream<? extends Element> components =
        type.getKind() == ElementKind.RECORD ? type.getRecordComponents().stream() : Stream.empty();
    return Stream.concat(
            Stream.of(parameter),
            components.filter(
                component -> component.getSimpleName().equals(parameter.getSimpleName())))
        .map(declaration -> Mirror.find(declaration, "Arg"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  Signature of(TypeElement scene) {
    return byScene.computeIfAbsent(
        scene,
        unused -> {
          ReadLog log = new ReadLog();
          return new Signature(argumentsOf(scene, log), resultOf(scene, log), log);
        });
  }

  private List<SceneArgument> argumentsOf(TypeElement scene, ReadLog log) {
    List<ExecutableElement> constructors = constructorsOf(scene);
    if (constructors.isEmpty()) {
      return List.of();
    }
    List<? extends VariableElement> all = constructors.get(0).getParameters();
    List<? extends VariableElement> parameters =
        all.stream().filter(parameter -> isArgument(scene, parameter)).toList();
    List<String> names = namesOf(scene, parameters);
    List<SceneArgument> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      VariableElement parameter = parameters.get(i);
      Site site = Site.of(constructors.get(0)).parameter(all.indexOf(parameter));
      UserType type =
          userTypes.read(
              parameter.asType(),
              "The @Arg " + names.get(i) + " of " + scene.getSimpleName(),
              site,
              log);
      if (type != null) {
        // Varargs of a generic type would earn each caller an unchecked warning.
        boolean varargs =
            constructors.get(0).isVarArgs()
                && all.indexOf(parameter) == all.size() - 1
                && type.name().equals(type.erased());
        ValueShape<UserType> shape =
            shapes.describe(names.get(i), type, parameter.asType(), env.packageOf(scene), log);
        if (requireNonNull(argOn(scene, parameter)).flag("entrance")) {
          shape =
              asEntrance(
                  shape,
                  scene,
                  placesAmong(parameters, scene).stream().map(names::get).toList(),
                  site,
                  log);
        }
        arguments.add(
            new SceneArgument(
                shape,
                nullness.onDeclaration(parameter),
                nullness.annotate(type.name(), parameter.asType()),
                varargs));
      }
    }
    return arguments;
  }

  /** A class compiled without debug information has lost its names, but its binding has them. */
  private List<String> namesOf(TypeElement scene, List<? extends VariableElement> parameters) {
    List<String> names =
        parameters.stream().map(parameter -> parameter.getSimpleName().toString()).toList();
    if (names.isEmpty() || !names.get(0).matches("arg\\d+") || env.sourceOf(scene).isPresent()) {
      return names;
    }
    List<String> kept =
        Libraries.wordsOf(
            env.type(Generated.binding(ClassName.get(scene)).canonicalName()),
            Generated.ARGUMENT_NAMES);
    return kept.size() == names.size() ? kept : names;
  }

  /**
   * The positions of the scene's own place or, if it has no definitions, of those that it passes
   * on.
   */
  private List<Integer> placesAmong(List<? extends VariableElement> parameters, TypeElement scene) {
    boolean hasOwn = !requireNonNull(Mirror.find(scene, "Scene")).text("definitions").isEmpty();
    String own = Generated.definitions(ClassName.get(scene)).simpleName();
    return IntStream.range(0, parameters.size())
        .filter(
            i -> {
              TypeMirror type = parameters.get(i).asType();
              TypeElement declared = UserTypes.classOf(type);
              return hasOwn
                  ? TypeNamer.simpleNameOf(type).equals(own)
                  : declared != null
                      && declared.getKind() == ElementKind.ENUM
                      && declared.getInterfaces().stream()
                          .anyMatch(
                              each ->
                                  each.toString()
                                      .equals(RuntimeTypes.DEFINITION_KEY.canonicalName()));
            })
        .boxed()
        .toList();
  }

  private static ValueShape<UserType> asEntrance(
      ValueShape<UserType> shape, TypeElement scene, List<String> places, Site site, ReadLog log) {
    boolean isString = shape.typeName().equals(String.class.getName());
    if (isString && places.size() == 1) {
      return shape.asEntranceOf(places.get(0));
    }
    log.add(
        (isString ? Mistake.ENTRANCE_WITHOUT_PLACE : Mistake.ENTRANCE_TYPE)
            .at(site, shape.name(), scene.getSimpleName()));
    return shape;
  }

  private @Nullable UserType resultOf(TypeElement scene, ReadLog log) {
    List<TypeElement> declarers = new ArrayList<>(new Lineage(scene).types());
    Groups.enclosing(scene, new ReadLog())
        .forEach(group -> declarers.addAll(new Lineage(group).types()));
    UserType result = null;
    TypeElement firstDeclarer = scene;
    for (TypeElement declarer : declarers) {
      Mirror back = Mirror.find(declarer, "Back");
      UserType declared = back == null ? null : declaredResult(back, declarer, log);
      if (result == null) {
        result = declared;
        firstDeclarer = declarer;
      } else if (declared != null && !declared.name().equals(result.name())) {
        log.add(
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

  private @Nullable UserType declaredResult(Mirror back, TypeElement declarer, ReadLog log) {
    Site site = Site.of(declarer).annotation("Back", 0);
    String user = "The @Back of " + declarer.getSimpleName();
    if (!back.isResolved()) {
      log.await(Mistake.UNRESOLVED_TYPE.at(site, user));
    }
    TypeMirror type = back.type("result");
    if (type != null && type.getKind().isPrimitive()) {
      TypeElement box = env.types().boxedClass(env.types().getPrimitiveType(type.getKind()));
      // Boolean::class is the primitive, and Kotlin has no literal for its box.
      if (!Kotlin.wrote(declarer)) {
        log.add(Mistake.PRIMITIVE_RESULT.at(site, declarer.getSimpleName(), box.getSimpleName()));
      }
      type = box.asType();
    }
    return type == null ? null : userTypes.read(withWildcards(type), user, site, log);
  }

  /** A class literal is raw, and a raw result would raise a warning in the caller's own lambda. */
  private TypeMirror withWildcards(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return env.types().getArrayType(withWildcards(((ArrayType) type).getComponentType()));
    }
    TypeElement element = UserTypes.classOf(type);
    if (element == null
        || element.getTypeParameters().isEmpty()
        || ((DeclaredType) element.asType()).getEnclosingType().getKind() != TypeKind.NONE) {
      return type;
    }
    TypeMirror[] wildcards = new TypeMirror[element.getTypeParameters().size()];
    Arrays.setAll(wildcards, i -> env.types().getWildcardType(null, null));
    return env.types().getDeclaredType(element, wildcards);
  }
}
