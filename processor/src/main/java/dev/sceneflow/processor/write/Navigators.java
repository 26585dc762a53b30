package dev.sceneflow.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/** Writes a navigator's interface, and the implementation that sends its requests. */
final class Navigators {
  private static final ClassName CONSUMER = ClassName.get(Consumer.class);
  private static final ClassName OPTIONAL = ClassName.get(Optional.class);

  private Navigators() {}

  static TypeSpec.Builder declare(
      ClassName name, List<TransitionSpec> transitions, boolean restores) {
    TypeSpec.Builder navigator = TypeSpec.interfaceBuilder(name).addModifiers(Modifier.PUBLIC);
    for (NavigatorMethod each : methodsOf(transitions, restores)) {
      each.method.addModifiers(Modifier.ABSTRACT).addJavadoc("$L\n", each.summary);
      navigator.addMethod(each.method.build());
    }
    return navigator;
  }

  /** A static method that makes a navigator from the runtime's {@code Requests}. */
  static MethodSpec factory(ClassName name, List<TransitionSpec> transitions, boolean restores) {
    TypeSpec.Builder navigator = TypeSpec.anonymousClassBuilder("").addSuperinterface(name);
    for (NavigatorMethod each : methodsOf(transitions, restores)) {
      navigator.addMethod(each.method.addAnnotation(Override.class).addCode(each.body).build());
    }
    return MethodSpec.methodBuilder("navigator")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(name)
        .addParameter(RuntimeTypes.REQUESTS, "requests")
        .addCode("return $L;\n", navigator.build())
        .build();
  }

  static Set<String> lintsOf(List<TransitionSpec> transitions) {
    Set<String> lints = new TreeSet<>();
    transitions.forEach(
        transition -> transition.types().forEach(type -> lints.addAll(type.lints())));
    return lints;
  }

  /** A scene's arguments as parameters, renamed only where they would hide {@code reserved}. */
  static List<ParameterSpec> parametersOf(List<SceneArgument> arguments, String... reserved) {
    NameAllocator names = new NameAllocator();
    for (String name : reserved) {
      names.newName(name, name);
    }
    return arguments.stream()
        .map(
            argument ->
                ParameterSpec.builder(
                        argument.annotatedType(), names.newName(argument.name(), new Object()))
                    .addAnnotations(argument.onParameter())
                    .build())
        .toList();
  }

  static boolean endInVarargs(List<SceneArgument> arguments) {
    return !arguments.isEmpty() && arguments.get(arguments.size() - 1).varargs();
  }

  /** The end of a varargs call. An array is cast, or it would be taken for all the arguments. */
  static CodeBlock spread(List<ParameterSpec> parameters) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (ParameterSpec parameter : parameters) {
      if (parameters.size() == 1 && parameter.type instanceof ArrayTypeName) {
        code.add(", ($T) $N", TypeName.OBJECT, parameter);
      } else {
        code.add(", $N", parameter);
      }
    }
    return code.build();
  }

  private static List<NavigatorMethod> methodsOf(
      List<TransitionSpec> transitions, boolean restores) {
    Stream<NavigatorMethod> ways =
        transitions.stream().filter(TransitionSpec::hasMethod).flatMap(Navigators::methodsOf);
    return (restores ? Stream.concat(ways, Stream.of(restore())) : ways).toList();
  }

  private static NavigatorMethod restore() {
    return new NavigatorMethod(
        start("restore", List.of(ParameterSpec.builder(RuntimeTypes.SNAPSHOT, "snapshot").build())),
        "Replaces the whole stack with a saved one. If the snapshot does not fit this game, it logs why, changes nothing and answers {@code GUARDED}.",
        CodeBlock.of("return requests.restore(snapshot);\n"));
  }

  private static Stream<NavigatorMethod> methodsOf(TransitionSpec transition) {
    String name = transition.info().name();
    String summary = summaryOf(transition.info());
    List<ParameterSpec> arguments = parametersOf(transition.arguments(), "requests", "onResult");
    if (transition.result() == null) {
      return Stream.of(plain(name, summary, arguments, endInVarargs(transition.arguments())));
    }
    TypeName result = transition.result().name();
    if (transition.info().kind() == TransitionInfo.Kind.BACK) {
      List<ParameterSpec> handed = List.of(ParameterSpec.builder(result, "result").build());
      return Stream.of(
          plain(name, "Goes back with no result.", List.of(), false),
          plain(name, "Goes back with a result.", handed, false));
    }
    TypeName callback =
        ParameterizedTypeName.get(CONSUMER, ParameterizedTypeName.get(OPTIONAL, result));
    return Stream.of(
        new NavigatorMethod(
            start(name, arguments).addParameter(callback, "onResult"),
            summary + " {@code onResult} is called once, when it has gone back.",
            CodeBlock.of(
                "return requests.requestResult($S, onResult$L);\n", name, spread(arguments))));
  }

  private static NavigatorMethod plain(
      String name, String summary, List<ParameterSpec> arguments, boolean varargs) {
    CodeBlock body = CodeBlock.of("return requests.request($S$L);\n", name, spread(arguments));
    return new NavigatorMethod(start(name, arguments).varargs(varargs), summary, body);
  }

  private static MethodSpec.Builder start(String name, List<ParameterSpec> arguments) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .returns(RuntimeTypes.OUTCOME)
        .addParameters(arguments);
  }

  private static String summaryOf(TransitionInfo transition) {
    String target = "{@code " + Names.simple(transition.to().orElse("")) + "}";
    String action =
        switch (transition.kind()) {
          case REPLACE -> "Replaces this scene with " + target;
          case PUSH -> "Covers the top scene with " + target;
          case RESET -> "Unloads every scene and shows " + target;
          case BACK -> "Goes back to the scene below";
          case EXIT -> "Ends the game";
        };
    return action
        + transition
            .guard()
            .filter(SourceVersion::isIdentifier)
            .map(guard -> ", if {@code " + guard + "()} allows.")
            .orElse(".");
  }

  /** One method of a navigator, with its Javadoc in the interface and its body in the binding. */
  private record NavigatorMethod(MethodSpec.Builder method, String summary, CodeBlock body) {}
}
