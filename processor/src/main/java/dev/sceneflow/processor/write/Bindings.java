package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.spec.AccessorSpec;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Dependency;
import dev.sceneflow.processor.spec.FlowClass;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.GroupSpec;
import dev.sceneflow.processor.spec.LayerSpec;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneSpec;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes all that goes beside one scene, group or layer, unless another build has. */
public final class Bindings {
  static final ClassName THROWABLE = ClassName.get(Throwable.class);

  private final SourceWriter sources;
  private final ClassOrigins origins;
  private final Set<ClassName> accessors = new HashSet<>();

  public Bindings(SourceWriter sources, ClassOrigins origins) {
    this.origins = origins;
    this.sources = sources;
  }

  public void write(FlowClass read) {
    ClassSpec spec = read.type();
    if (spec.external()) {
      return;
    }
    if (read instanceof SceneSpec scene) {
      writeScene(scene);
    } else if (read instanceof GroupSpec group && spec.sound()) {
      finish(
          start(spec, RuntimeTypes.GROUP_BINDING, List.of(InfoExpressions.of(group.info()))),
          spec,
          spec.lints());
    } else if (read instanceof LayerSpec layer && spec.sound()) {
      finish(
          start(spec, RuntimeTypes.LAYER_BINDING, List.of(InfoExpressions.of(layer.info()))),
          spec,
          spec.lints());
    }
  }

  /**
   * Writes a scene's navigator, even after a mistake so that the user's code still resolves, and
   * its binding.
   */
  private void writeScene(SceneSpec scene) {
    ClassSpec spec = scene.type();
    ClassName navigator = Generated.navigator(spec.type());
    Set<String> lints = Navigators.lintsOf(scene.transitions());
    TypeSpec.Builder declared =
        Navigators.declare(navigator, scene.transitions(), scene.info().restores())
            .addJavadoc(
                "The ways out of {@code $L}. Any thread may call them.\n",
                spec.type().simpleName());
    sources.write(navigator, declared, spec.site(), lints, List.of(spec.origin()));
    if (!spec.sound()) {
      return;
    }
    List<CodeBlock> infos = new ArrayList<>(List.of(InfoExpressions.of(scene.info())));
    scene.transitions().forEach(transition -> infos.add(InfoExpressions.of(transition.info())));
    TypeSpec.Builder binding = start(spec, RuntimeTypes.SCENE_BINDING, infos);
    if (!scene.arguments().isEmpty()) {
      Parameters.addTo(binding, scene.arguments(), lints);
    }
    if (scene.info().takesNavigator()) {
      binding.addMethod(
          Navigators.factory(navigator, scene.transitions(), scene.info().restores()));
    }
    if (!scene.dropped().isEmpty()) {
      binding.addMethod(
          override("dropped")
              .returns(ParameterizedTypeName.get(List.class, String.class))
              .addStatement("return $T.of($L)", List.class, SavedMethods.texts(scene.dropped()))
              .build());
    }
    lints.addAll(spec.lints());
    finish(binding, spec, lints);
  }

  private void finish(TypeSpec.Builder binding, ClassSpec spec, Set<String> lints) {
    List<TypeElement> origin = List.of(spec.origin());
    if (spec.saved() != null) {
      new SavedMethods(spec, spec.saved(), lints).addTo(binding);
    }
    sources.write(Generated.binding(spec.type()), binding, spec.site(), lints, origin);
    for (AccessorSpec accessor : spec.accessors()) {
      if (accessors.add(accessor.name()) && !origins.isAnotherBuilds(accessor.name())) {
        sources.write(accessor.name(), accessorOf(accessor), spec.site(), accessor.lints(), origin);
      }
    }
  }

  private static TypeSpec.Builder accessorOf(AccessorSpec accessor) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(accessor.name())
            .addJavadoc(
                "Lets bindings in other packages call the hooks and guards of {@code $L}.\n",
                accessor.origin().getSimpleName())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    for (AccessorSpec.Method method : accessor.methods()) {
      type.addMethod(
          MethodSpec.methodBuilder(method.name())
              .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
              .returns(method.returnType())
              .addParameter(accessor.base(), "instance")
              .addParameters(method.parameters())
              .addException(THROWABLE)
              .addCode(
                  "$Linstance.$L($L);\n",
                  method.returnType().equals(TypeName.VOID) ? "" : "return ",
                  method.name(),
                  namesOf(method.parameters()))
              .build());
    }
    return type;
  }

  private static TypeSpec.Builder start(
      ClassSpec spec, ClassName superclass, List<CodeBlock> infos) {
    TypeSpec.Builder binding =
        TypeSpec.classBuilder(Generated.binding(spec.type()))
            .addJavadoc("Makes and calls {@code $L} for the runtime.\n", spec.type().simpleName())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(superclass, spec.type()));
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addCode(
                "super($>$>\n$T.class,\n$L);$<$<\n", spec.type(), CodeBlock.join(infos, ",\n"));
    List<TypeName> services =
        spec.supplied().stream().map(dependency -> dependency.type().name()).toList();
    Map<TypeName, String> fields = ServiceNames.of(services, "visit");
    for (TypeName service : services) {
      binding.addField(supplierOf(service), fields.get(service), Modifier.PRIVATE, Modifier.FINAL);
      constructor
          .addParameter(supplierOf(service), fields.get(service))
          .addCode("this.$1L = $1L;\n", fields.get(service));
    }
    binding.addMethod(constructor.build()).addMethod(create(spec, fields));
    binding.addMethod(
        override("resource")
            .returns(URL.class)
            .addParameter(String.class, "path")
            .addCode("return $T.class.getResource(\"/\".concat(path));\n", spec.type())
            .build());
    new HookMethods(spec).addTo(binding);
    return binding;
  }

  private static MethodSpec create(ClassSpec spec, Map<TypeName, String> fields) {
    List<CodeBlock> values = new ArrayList<>();
    int arguments = 0;
    for (Dependency dependency : spec.dependencies()) {
      TypeName type = dependency.type().name();
      values.add(
          switch (dependency.source()) {
            case ARGUMENT -> CodeBlock.of("visit.<$T>argument($L)", type.box(), arguments++);
            case NAVIGATOR -> CodeBlock.of("navigator(visit)");
            case GROUP -> CodeBlock.of("visit.group($T.class)", type);
            case LAYER -> CodeBlock.of("visit.layer($T.class)", type);
            case SNAPSHOTS -> CodeBlock.of("visit.snapshots()");
            case SCOPE -> CodeBlock.of("visit.scope()");
            case FAILURE -> CodeBlock.of("visit.failure()");
            case STATE -> CodeBlock.of("visit.state()");
            case GLOBAL_NAVIGATOR, NULLABLE_SERVICE -> CodeBlock.of("$L.get()", fields.get(type));
            case SERVICE ->
                CodeBlock.of("requireService($L.get(), $S)", fields.get(type), type.toString());
          });
    }
    return override("create")
        .returns(spec.type())
        .addParameter(RuntimeTypes.VISIT, "visit")
        .addExceptions(spec.throwing() ? List.of(THROWABLE) : List.of())
        .addCode("return new $T($L);\n", spec.type(), CodeBlock.join(values, ",$W"))
        .build();
  }

  /** The arguments that pass these parameters on. */
  static String namesOf(List<ParameterSpec> parameters) {
    return parameters.stream().map(parameter -> parameter.name).collect(Collectors.joining(", "));
  }

  static TypeName supplierOf(TypeName service) {
    return ParameterizedTypeName.get(ClassName.get(Supplier.class), service);
  }

  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }
}
