package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.ClassName;
import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.spec.Call;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Dependency;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.GroupSpec;
import dev.sceneflow.processor.spec.HookKind;
import dev.sceneflow.processor.spec.HookSpec;
import dev.sceneflow.processor.spec.LayerSpec;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.ResultMethod;
import dev.sceneflow.processor.spec.SavedSpec;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import dev.sceneflow.processor.spec.UserType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads scenes, groups and layers. It holds the compiler's elements, so each round needs a new one.
 */
public final class SceneReader {
  private final CompilerEnv env;
  private final PlannedTypes planned;
  private final ClassOrigins origins;
  private final ResourceFinder resources;
  private final UserTypes userTypes;
  private final CallResolver calls;
  private final Signatures signatures;

  public SceneReader(
      CompilerEnv env, PlannedTypes planned, ClassOrigins origins, ResourceFinder resources) {
    this.env = env;
    this.origins = origins;
    this.resources = resources;
    this.planned = planned;
    userTypes = new UserTypes(env, planned);
    calls = new CallResolver(env, userTypes);
    signatures = new Signatures(env, userTypes);
  }

  public GroupSpec group(TypeElement type, ReadLog log) {
    Lineage lineage = new Lineage(type);
    List<TypeElement> groups = Groups.enclosing(type, log);
    ClassSpec spec = readClass(lineage, groups, Declaration.in(env, lineage), List.of(), log);
    GroupInfo plain = GroupInfo.named(spec.name());
    GroupInfo info = takesGlobalNavigator(spec) ? plain.withGlobalNavigator() : plain;
    return new GroupSpec(
        spec, groups.isEmpty() ? info : info.within(groups.get(0).getQualifiedName().toString()));
  }

  public LayerSpec layer(TypeElement type, ReadLog log) {
    Lineage lineage = new Lineage(type);
    List<TypeElement> groups = Groups.enclosing(type, log);
    for (Declaration way : Declaration.in(env, lineage)) {
      log.add(Mistake.LAYER_WAY_OUT.at(way.site(), type.getSimpleName(), way.site().annotation()));
    }
    if (Mirror.isOn(type, "Restore")) {
      log.add(
          Mistake.LAYER_WAY_OUT.at(
              Site.of(type).annotation("Restore", 0), type.getSimpleName(), "Restore"));
    }
    ClassSpec spec = readClass(lineage, groups, List.of(), List.of(), log);
    LayerInfo plain = LayerInfo.named(spec.name()).withOrder(Layers.orderOf(type));
    LayerInfo info = takesGlobalNavigator(spec) ? plain.withGlobalNavigator() : plain;
    return new LayerSpec(
        spec, groups.isEmpty() ? info : info.within(groups.get(0).getQualifiedName().toString()));
  }

  public SceneSpec scene(TypeElement type, ReadLog log) {
    Mirror mirror = requireNonNull(Mirror.find(type, "Scene"));
    Lineage lineage = new Lineage(type);
    List<TypeElement> groups = Groups.enclosing(type, log);
    Signatures.Signature signature = signatures.of(type);
    signature.log().mistakes().forEach(log::add);
    if (signature.log().isWaiting()) {
      log.await();
    } else {
      checkArguments(type, mirror, signature.arguments(), log);
    }
    List<Declaration> declarations = Declaration.in(env, lineage);
    TransitionReader ways = new TransitionReader(env, signatures, origins, resources, type, log);
    declarations.forEach(declaration -> ways.add(declaration, null));
    for (TypeElement group : groups) {
      Declaration.in(env, new Lineage(group)).forEach(declaration -> ways.add(declaration, group));
    }
    List<TransitionSpec> transitions =
        ways.transitions().stream().filter(transition -> isVisible(transition, type, log)).toList();
    TransitionSpec global = readGlobal(type, signature, log);
    ClassSpec spec = readClass(lineage, groups, declarations, signature.arguments(), log);
    List<Mirror> restores =
        Stream.concat(
                lineage.types().stream(),
                groups.stream().flatMap(group -> new Lineage(group).types().stream()))
            .flatMap(declarer -> Mirror.all(declarer, "Restore").stream())
            .toList();
    return new SceneSpec(
        spec,
        describe(spec, mirror, groups, signature, !restores.isEmpty()),
        signature.arguments(),
        transitions,
        global,
        restores.stream().flatMap(restore -> restore.texts("dropped").stream()).toList(),
        spec.external() && mirror.flag("initial"));
  }

  /**
   * A navigator that did not exist yet was known by its simple name. Now that it does, this checks
   * that the constructor did not mean that of a namesake in another package.
   */
  public static Optional<Diagnostic> confirmNavigator(CompilerEnv env, ClassSpec scene) {
    for (Dependency dependency : scene.dependencies()) {
      TypeElement type =
          dependency.source() == Dependency.Source.NAVIGATOR ? env.type(scene.name()) : null;
      TypeElement asked =
          type == null ? null : UserTypes.classOf(dependency.site().elementIn(type).asType());
      if (asked != null && !ClassName.get(asked).equals(dependency.type().name())) {
        return Optional.of(
            Mistake.FOREIGN_NAVIGATOR.at(
                dependency.site(), scene.type().simpleName(), asked.getQualifiedName()));
      }
    }
    return Optional.empty();
  }

  private ClassSpec readClass(
      Lineage lineage,
      List<TypeElement> groups,
      List<Declaration> declarations,
      List<SceneArgument> arguments,
      ReadLog log) {
    TypeElement type = lineage.type();
    ClassKind kind = ClassKind.of(type);
    Site site = Site.of(type).annotation(kind.annotation(), 0);
    if (!lineage.isResolved(planned)) {
      log.await(Mistake.UNRESOLVED_TYPE.at(site, "The declaration of " + type.getSimpleName()));
      log.loseTransition();
    }
    log.lints().addAll(userTypes.lintsOf(type));
    List<Dependency> dependencies =
        new ConstructorReader(userTypes, planned, type, groups, log).read(site);
    Map<HookKind, List<HookSpec>> hooks = new HookReader(env, calls).read(lineage, kind, log);
    SortedMap<String, Call> tests = ConditionReader.read(declarations, lineage, calls, log);
    SortedMap<String, ResultMethod> resultMethods =
        ResultMethods.read(declarations, lineage, signatures, userTypes, calls, log);
    SavedSpec saved = new SavedReader(env, userTypes, lineage, log).read(arguments);
    return new ClassSpec(
        ClassName.get(type),
        kind,
        site,
        dependencies,
        Signatures.constructorsOf(type).stream().anyMatch(made -> !made.getThrownTypes().isEmpty()),
        hooks,
        tests,
        resultMethods,
        saved,
        log.lints(),
        origins.isExternal(type),
        log.mistakes().isEmpty(),
        type);
  }

  private static void checkArguments(
      TypeElement type, Mirror mirror, List<SceneArgument> arguments, ReadLog log) {
    Site site = Site.of(type).annotation("Scene", 0);
    for (String role : List.of("initial", "failure")) {
      if (mirror.flag(role) && !arguments.isEmpty()) {
        log.add(
            Mistake.START_WITH_ARGUMENTS.at(
                site, type.getSimpleName(), role, arguments.get(0).name()));
      }
    }
    if (mirror.text("definitions").isEmpty() && Mirror.isOn(type, "TiledMaps")) {
      log.add(Mistake.MAPS_WITHOUT_DEFINITIONS.at(site, type.getSimpleName()));
    }
    ClassName key = Generated.definitions(ClassName.get(type));
    if (!mirror.text("definitions").isEmpty()
        && arguments.stream().filter(argument -> argument.type().name().equals(key)).count() != 1) {
      log.add(Mistake.DEFINITION_ARGUMENT.at(site, type.getSimpleName(), key.simpleName()));
    }
  }

  private boolean isVisible(TransitionSpec transition, TypeElement scene, ReadLog log) {
    for (UserType type : transition.types()) {
      if (!type.isVisibleFrom(env.packageOf(scene))) {
        log.add(
            Mistake.HIDDEN_TYPE.at(
                transition.site(),
                "The navigator method " + transition.info(),
                type.name(),
                "the package of " + scene.getQualifiedName()));
        log.loseTransition();
        return false;
      }
    }
    return true;
  }

  private static @Nullable TransitionSpec readGlobal(
      TypeElement type, Signatures.Signature signature, ReadLog log) {
    Mirror mirror = Mirror.find(type, "FromAnywhere");
    if (mirror == null) {
      return null;
    }
    Site site = Site.of(type).annotation("FromAnywhere", 0);
    TransitionKind kind = mirror.constant("kind", TransitionKind.RESET);
    if (kind == TransitionKind.REPLACE) {
      log.add(Mistake.GLOBAL_REPLACE.at(site, type.getSimpleName()));
      log.loseTransition();
    }
    String target = type.getQualifiedName().toString();
    String usual = "to" + Generated.capitalized(type.getSimpleName().toString());
    String name = Generated.isMethodName(usual) ? usual : usual + "Scene";
    boolean push = kind == TransitionKind.PUSH;
    TransitionInfo info = TransitionSpec.global(push, name, target);
    return new TransitionSpec(info, site, signature.arguments(), push ? signature.result() : null);
  }

  private SceneInfo describe(
      ClassSpec spec,
      Mirror mirror,
      List<TypeElement> groups,
      Signatures.Signature signature,
      boolean restores) {
    SceneInfo.Builder info = SceneInfo.named(spec.name());
    if (spec.saved() != null) {
      info.saved();
    }
    if (restores) {
      info.restores();
    }
    Map<String, Runnable> flags =
        Map.of(
            "entry",
            info::entry,
            "failure",
            info::failure,
            "overlay",
            info::overlay,
            "updateBelow",
            info::updateBelow,
            "retain",
            info::retain);
    flags.forEach(
        (member, set) -> {
          if (mirror.flag(member)) {
            set.run();
          }
        });
    if (mirror.flag("initial") && !spec.external()) {
      info.initial();
    }
    if (!mirror.text("title").isEmpty()) {
      info.title(mirror.text("title"));
    }
    if (!mirror.text("definitions").isEmpty()) {
      info.definitions(SourceFolders.normalize(mirror.text("definitions")));
      TiledMapsReader.read(spec.origin(), mirror.text("definitions"), resources)
          .ifPresent(info::tiledMaps);
    }
    if (!groups.isEmpty()) {
      info.group(groups.get(0).getQualifiedName().toString());
    }
    if (signature.result() != null) {
      info.result(signature.result().name().toString());
    }
    if (takesGlobalNavigator(spec)) {
      info.takesGlobalNavigator();
    }
    return info.takesNavigator(spec.mayTakeNavigator())
        .arguments(
            signature.arguments().stream()
                .map(each -> new SceneInfo.Argument(each.name(), each.type().name().toString()))
                .toArray(SceneInfo.Argument[]::new))
        .allowed(mirror.constants("allow", Check.class).toArray(Check[]::new))
        .build();
  }

  /** A caller may also pass it on as an argument. */
  private boolean takesGlobalNavigator(ClassSpec spec) {
    RegistryLocation home = planned.location();
    return home != null
        && spec.dependencies().stream()
            .anyMatch(dependency -> dependency.type().name().equals(home.globalNavigator()));
  }
}
