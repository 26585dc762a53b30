package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.sceneflow.processor.spec.Call;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.HookKind;
import dev.sceneflow.processor.spec.HookSpec;
import dev.sceneflow.processor.spec.RuntimeTypes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the methods of a binding that call the user's hooks, guards and polled methods. */
final class HookMethods {
  private final ClassSpec spec;
  private final String instance;

  HookMethods(ClassSpec spec) {
    this.spec = spec;
    this.instance = spec.kind().noun();
  }

  void addTo(TypeSpec.Builder binding) {
    if (spec.hooks().containsKey(HookKind.PREPARE)) {
      binding.addMethod(
          Bindings.override("prepares")
              .returns(TypeName.BOOLEAN)
              .addCode("return true;\n")
              .build());
    }
    spec.hooks().forEach((kind, hooks) -> binding.addMethod(hookMethod(kind, hooks)));
    if (!spec.tests().isEmpty()) {
      binding.addMethod(testMethod());
    }
    if (!spec.resultMethods().isEmpty()) {
      binding.addMethod(answerMethod());
    }
  }

  private MethodSpec hookMethod(HookKind kind, List<HookSpec> hooks) {
    MethodSpec.Builder method = start(kind.bindingMethod());
    if (hooks.stream().anyMatch(hook -> hook.call().throwing())) {
      method.addException(Bindings.THROWABLE);
    }
    if (kind == HookKind.LOAD) {
      method.addParameter(RuntimeTypes.VISIT, "visit");
    } else {
      kind.offers().forEach(offer -> method.addParameter(offer.type(), offer.value()));
    }
    for (HookSpec hook : hooks) {
      Stream<String> values = hook.parameters().stream().map(HookKind.Offer::value);
      if (hook.event() == null) {
        method.addCode("$L;\n", call(hook.call(), values.toList()));
      } else {
        List<String> narrowed =
            values.map(value -> value.equals("event") ? "heard" : value).toList();
        method.beginControlFlow("if (event instanceof $T heard)", hook.event());
        method.addCode("$L;\n", call(hook.call(), narrowed)).endControlFlow();
      }
    }
    return method.build();
  }

  private MethodSpec testMethod() {
    MethodSpec.Builder method =
        start("test")
            .returns(TypeName.BOOLEAN)
            .addParameter(String.class, "method")
            .addException(Bindings.THROWABLE);
    method.addCode("return switch (method) {\n$>");
    spec.tests()
        .forEach((name, call) -> method.addCode("case $S -> $L;\n", name, call(call, List.of())));
    return method.addCode("default -> super.test($L, method);\n$<};\n", instance).build();
  }

  private MethodSpec answerMethod() {
    MethodSpec.Builder method =
        start("answer")
            .addParameter(String.class, "method")
            .addParameter(
                ParameterizedTypeName.get(
                    ClassName.get(Optional.class), WildcardTypeName.subtypeOf(Object.class)),
                "result")
            .addException(Bindings.THROWABLE)
            .beginControlFlow("switch (method)");
    spec.resultMethods()
        .forEach(
            (name, each) -> {
              CodeBlock typed =
                  each.result().equals(TypeName.OBJECT)
                      ? CodeBlock.of("result.map(value -> value)")
                      : CodeBlock.of("result.map(value -> ($T) value)", each.result());
              method.addCode("case $S -> $L;\n", name, call(each.call(), List.of(typed)));
            });
    return method
        .addCode("default -> super.answer($L, method, result);\n", instance)
        .endControlFlow()
        .build();
  }

  private MethodSpec.Builder start(String name) {
    return Bindings.override(name).addParameter(spec.type(), instance);
  }

  private CodeBlock call(Call call, List<?> values) {
    CodeBlock arguments =
        values.stream().map(value -> CodeBlock.of("$L", value)).collect(CodeBlock.joining(", "));
    if (call.accessor() != null) {
      CodeBlock all = CodeBlock.of(values.isEmpty() ? "$L$L" : "$L, $L", instance, arguments);
      return CodeBlock.of("$T.$L($L)", call.accessor().name(), call.method(), all);
    }
    return call.cast() == null
        ? CodeBlock.of("$L.$L($L)", instance, call.method(), arguments)
        : CodeBlock.of("(($T) $L).$L($L)", call.cast(), instance, call.method(), arguments);
  }
}
