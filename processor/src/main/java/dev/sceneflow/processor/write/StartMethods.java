package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the registry's {@code startAt} methods. */
final class StartMethods {
  private StartMethods() {}

  /**
   * One for each scene whose arguments the registry can name. Adds the warnings that they would
   * raise to {@code lints}.
   */
  static List<MethodSpec> of(FlowSpec flow, RegistryLocation home, Set<String> lints) {
    Map<String, Long> uses =
        flow.scenes().stream()
            .collect(Collectors.groupingBy(StartMethods::simpleWord, Collectors.counting()));
    NameAllocator names = new NameAllocator();
    List<MethodSpec> methods = new ArrayList<>();
    for (SceneSpec scene : flow.scenes()) {
      // Without a failure to show, the failure scene is no place to start.
      if (!scene.info().failure()
          && scene.arguments().stream()
              .allMatch(argument -> argument.type().isVisibleFrom(home.packageName()))) {
        scene.arguments().forEach(argument -> lints.addAll(argument.type().lints()));
        String word =
            uses.getOrDefault(simpleWord(scene), 0L) > 1
                ? Generated.qualifiedWord(scene.name())
                : simpleWord(scene);
        methods.add(startAt(scene, names.newName("startAt" + word, scene.name()), home.registry()));
      }
    }
    if (flow.scenes().stream().anyMatch(scene -> scene.info().saved())) {
      methods.add(
          MethodSpec.methodBuilder("startFrom")
              .addJavadoc(
                  "The same game, continuing from a snapshot. Starting it throws a {@code SaveException} if that does not fit.\n")
              .addModifiers(Modifier.PUBLIC)
              .returns(home.registry())
              .addParameter(RuntimeTypes.SNAPSHOT, "snapshot")
              .addCode("return new $T(wiring.startFrom(snapshot));\n", home.registry())
              .build());
    }
    return methods;
  }

  private static String simpleWord(SceneSpec scene) {
    return Generated.capitalized(scene.info().simpleName());
  }

  private static MethodSpec startAt(SceneSpec scene, String name, ClassName registry) {
    List<ParameterSpec> parameters = Navigators.parametersOf(scene.arguments(), "wiring");
    return MethodSpec.methodBuilder(name)
        .addJavadoc("The same game, starting at {@code $L}.\n", scene.info().simpleName())
        .addModifiers(Modifier.PUBLIC)
        .returns(registry)
        .addParameters(parameters)
        .varargs(Navigators.endInVarargs(scene.arguments()))
        .addCode(
            "return new $T(wiring.startAt($S$L));\n",
            registry,
            scene.name(),
            Navigators.spread(parameters))
        .build();
  }
}
