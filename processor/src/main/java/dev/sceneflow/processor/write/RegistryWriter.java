package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Dependency;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes {@code SceneRegistry} and {@code GlobalNavigator}. */
public final class RegistryWriter {
  /** Keeps each method far below the JVM's limit of 64 KB. */
  private static final int BINDINGS_PER_METHOD = 200;

  private static final ClassName BUILDER = RuntimeTypes.WIRING.nestedClass("Builder");

  private final FlowSpec flow;
  private final RegistryLocation home;
  private final ClassName registry;
  private final ClassName servicesType;
  private final List<TransitionSpec> globals;
  private final List<ClassSpec> classes;
  private final Map<TypeName, String> accessors;
  private final Set<String> lints = new TreeSet<>();
  private final boolean hasGlobalNavigator;

  /**
   * Prepares to write the registry of {@code flow}, leaving out what a mistake has made unusable.
   */
  public RegistryWriter(FlowSpec flow, RegistryLocation home) {
    this.flow = flow;
    this.home = home;
    registry = home.registry();
    servicesType = registry.nestedClass("Services");
    globals =
        flow.globals().stream().filter(global -> areVisible(global.types().stream())).toList();
    classes =
        flow.classes().stream()
            .filter(
                spec ->
                    spec.sound()
                        && (home.packageName().isEmpty() || !spec.type().packageName().isEmpty())
                        && areVisible(spec.supplied().stream().map(Dependency::type)))
            .toList();
    Set<TypeName> services = new HashSet<>();
    boolean asked = false;
    for (ClassSpec spec : flow.classes()) {
      for (Dependency dependency : spec.supplied()) {
        if (dependency.source() == Dependency.Source.GLOBAL_NAVIGATOR) {
          asked = true;
        } else if (dependency.type().isVisibleFrom(home.packageName())) {
          services.add(dependency.type().name());
          lints.addAll(dependency.type().lints());
        }
      }
    }
    accessors = ServiceNames.of(services);
    hasGlobalNavigator = asked || !flow.globals().isEmpty();
  }

  /** Writes to {@code sources}, blaming the initial scene for a clash of names. */
  public void write(SourceWriter sources) {
    Site site = initial().orElse(flow.ownScenes().get(0)).type().site();
    List<TypeElement> origins = flow.ownClasses().stream().map(ClassSpec::origin).toList();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(registry)
            .addJavadoc(
                "The game's scenes, ready to play. One registry plays one game at a time.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(RuntimeTypes.REGISTRY)
            .addField(RuntimeTypes.WIRING, "wiring", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(RuntimeTypes.WIRING, "wiring")
                    .addCode("this.wiring = wiring;\n")
                    .build());
    List<MethodSpec> parts = parts();
    type.addMethod(create(parts))
        .addMethod(
            Bindings.override("wiring")
                .returns(RuntimeTypes.WIRING)
                .addCode("return wiring;\n")
                .build());
    type.addMethods(StartMethods.of(flow, home, lints));
    if (hasGlobalNavigator) {
      ClassName navigator = home.globalNavigator();
      lints.addAll(Navigators.lintsOf(globals));
      sources.write(
          navigator,
          Navigators.declare(navigator, globals, false)
              .addJavadoc(
                  "The scenes that can be reached from anywhere. Any thread may call these.\n"),
          site,
          Navigators.lintsOf(globals),
          origins);
      type.addMethod(
          MethodSpec.methodBuilder("globalNavigator")
              .addJavadoc("Navigates the game that this registry is playing.\n")
              .addModifiers(Modifier.PUBLIC)
              .returns(navigator)
              .addCode("return navigator(wiring.globalRequests());\n")
              .build());
      type.addMethod(Navigators.factory(navigator, globals, false));
    }
    type.addMethods(parts);
    if (!accessors.isEmpty()) {
      type.addTypes(ServiceTypes.of(servicesType, accessors));
    }
    sources.write(registry, type, site, lints, origins);
  }

  private MethodSpec create(List<MethodSpec> parts) {
    MethodSpec.Builder create =
        MethodSpec.methodBuilder("create")
            .addJavadoc("Makes a registry that starts at the initial scene.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(registry);
    if (!accessors.isEmpty()) {
      create
          .addParameter(servicesType, "services")
          .addStatement("$T.requireNonNull(services, \"services\")", Objects.class);
    }
    create
        .addStatement("$1T requests = new $1T()", RuntimeTypes.GLOBAL_REQUESTS)
        .addStatement("$T wiring = $T.builder(requests)", BUILDER, RuntimeTypes.WIRING);
    for (MethodSpec part : parts) {
      create.addStatement("$N($L)", part, Bindings.namesOf(part.parameters));
    }
    globals.forEach(
        global -> create.addStatement("wiring.global($L)", InfoExpressions.of(global.info())));
    // A flow of test scenes may lead into the game's, whose initial scene then must not count.
    Optional<SceneSpec> initial = initial();
    if (initial.isPresent() && flow.scenes().stream().anyMatch(SceneSpec::initialElsewhere)) {
      return create
          .addStatement("return new $T(wiring.build().startAt($S))", registry, initial.get().name())
          .build();
    }
    return create.addStatement("return new $T(wiring.build())", registry).build();
  }

  private Optional<SceneSpec> initial() {
    return flow.scenes().stream().filter(scene -> scene.info().initial()).findFirst();
  }

  private List<MethodSpec> parts() {
    List<MethodSpec> parts = new ArrayList<>();
    for (int from = 0; from < classes.size(); from += BINDINGS_PER_METHOD) {
      int to = Math.min(classes.size(), from + BINDINGS_PER_METHOD);
      parts.add(
          part(parts.isEmpty() ? "bind" : "bind" + (parts.size() + 1), classes.subList(from, to)));
    }
    return parts;
  }

  private MethodSpec part(String name, List<ClassSpec> specs) {
    MethodSpec.Builder part =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addParameter(BUILDER, "wiring");
    Set<TypeName> supplied = new LinkedHashSet<>();
    specs.forEach(
        spec -> spec.supplied().forEach(dependency -> supplied.add(dependency.type().name())));
    Map<TypeName, String> locals = ServiceNames.of(supplied, "wiring", "services", "requests");
    if (supplied.stream().anyMatch(accessors::containsKey)) {
      part.addParameter(servicesType, "services");
    }
    for (TypeName service : supplied) {
      String supplier =
          accessors.containsKey(service)
              ? "services::" + accessors.get(service)
              : "() -> navigator(requests)";
      if (!accessors.containsKey(service)) {
        part.addParameter(RuntimeTypes.REQUESTS, "requests");
      }
      part.addStatement("$T $L = $L", Bindings.supplierOf(service), locals.get(service), supplier);
    }
    for (ClassSpec spec : specs) {
      part.addCode(
          "wiring.$L(new $T($L));\n",
          spec.kind().noun(),
          Generated.binding(spec.type()),
          spec.supplied().stream()
              .map(dependency -> locals.get(dependency.type().name()))
              .collect(Collectors.joining(", ")));
    }
    return part.build();
  }

  private boolean areVisible(Stream<UserType> types) {
    return types.allMatch(type -> type.isVisibleFrom(home.packageName()));
  }
}
