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
import dev.sceneflow.processor.spec.ArgumentSpec;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.TransitionSpec;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes a navigator's interface, and the implementation that sends its requests. */
final class Navigators {
  private static final ClassName CONSUMER = ClassName.get(Consumer.class);
  private static final ClassName OPTIONAL = ClassName.get(Optional.class);

  private Navigators() {}

  static TypeSpec.Builder declare(ClassName name, List<TransitionSpec> transitions) {
    TypeSpec.Builder navigator = TypeSpec.interfaceBuilder(name).addModifiers(Modifier.PUBLIC);
    for (Method method : methodsOf(transitions)) {
      navigator.addMethod(
          method
              .start()
              .addModifiers(Modifier.ABSTRACT)
              .addJavadoc("$L\n", method.summary)
              .build());
    }
    return navigator;
  }

  /** A static method that makes a navigator from the runtime's {@code Requests}. */
  static MethodSpec factory(ClassName name, List<TransitionSpec> transitions) {
    TypeSpec.Builder navigator = TypeSpec.anonymousClassBuilder("").addSuperinterface(name);
    for (Method method : methodsOf(transitions)) {
      navigator.addMethod(
          method.start().addAnnotation(Override.class).addCode(method.body()).build());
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
  static List<ParameterSpec> parametersOf(List<ArgumentSpec> arguments, String... reserved) {
    NameAllocator names = new NameAllocator();
    for (String name : reserved) {
      names.newName(name, name);
    }
    return arguments.stream()
        .map(
            argument ->
                ParameterSpec.builder(
                        argument.type().name().annotated(argument.style().onType()),
                        names.newName(argument.name(), new Object()))
                    .addAnnotations(argument.style().onParameter())
                    .build())
        .toList();
  }

  static boolean endInVarargs(List<ArgumentSpec> arguments) {
    return !arguments.isEmpty() && arguments.get(arguments.size() - 1).style().varargs();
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

  private static List<Method> methodsOf(List<TransitionSpec> transitions) {
    List<Method> methods = new ArrayList<>();
    for (TransitionSpec transition : transitions) {
      if (!transition.hasMethod()) {
        continue;
      }
      String name = transition.info().name();
      UserType result = transition.result();
      List<ParameterSpec> arguments = parametersOf(transition.arguments(), "requests", "onResult");
      if (result == null) {
        methods.add(
            new Method(
                name,
                summaryOf(transition.info()),
                arguments,
                endInVarargs(transition.arguments()),
                null));
      } else if (transition.info().kind() == TransitionInfo.Kind.BACK) {
        methods.add(new Method(name, "Goes back with no result.", List.of(), false, null));
        methods.add(
            new Method(
                name,
                "Goes back with a result.",
                List.of(ParameterSpec.builder(result.name(), "result").build()),
                false,
                null));
      } else {
        TypeName callback =
            ParameterizedTypeName.get(CONSUMER, ParameterizedTypeName.get(OPTIONAL, result.name()));
        methods.add(
            new Method(
                name,
                summaryOf(transition.info())
                    + " {@code onResult} is called once, when it has gone back.",
                arguments,
                false,
                ParameterSpec.builder(callback, "onResult").build()));
      }
    }
    return methods;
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

  private record Method(
      String name,
      String summary,
      List<ParameterSpec> arguments,
      boolean varargs,
      @Nullable ParameterSpec callback) {
    MethodSpec.Builder start() {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PUBLIC)
              .returns(RuntimeTypes.OUTCOME)
              .addParameters(arguments)
              .varargs(varargs);
      return callback == null ? method : method.addParameter(callback);
    }

    CodeBlock body() {
      return callback == null
          ? CodeBlock.of("return requests.request($S$L);\n", name, spread(arguments))
          : CodeBlock.of(
              "return requests.requestResult($S, $N$L);\n", name, callback, spread(arguments));
    }
  }
}
