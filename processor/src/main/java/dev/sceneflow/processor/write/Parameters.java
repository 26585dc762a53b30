package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the part of a binding that tells how to make each argument and take it apart. */
final class Parameters {
  private Parameters() {}

  static void addTo(TypeSpec.Builder binding, List<SceneArgument> arguments, Set<String> lints) {
    binding.addField(
        FieldSpec.builder(String.class, Generated.ARGUMENT_NAMES, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc(
                "For later builds, since a class file may not keep the names of parameters.\n")
            .initializer(
                "$S", arguments.stream().map(SceneArgument::name).collect(Collectors.joining(" ")))
            .build());
    binding.addMethod(
        Bindings.override("parameters")
            .returns(ParameterizedTypeName.get(ClassName.get(List.class), RuntimeTypes.PARAMETER))
            .addCode(
                "return $T.of($>$>\n$L);$<$<\n",
                List.class,
                arguments.stream()
                    .map(argument -> describe(argument.shape(), lints))
                    .collect(CodeBlock.joining(",\n")))
            .build());
  }

  private static CodeBlock describe(ValueShape<UserType> argument, Set<String> lints) {
    TypeName type = argument.type().erased();
    lints.addAll(argument.type().lints());
    return switch (argument.kind()) {
      case SCALAR, OPAQUE ->
          argument.entranceOf() != null
              ? CodeBlock.of(
                  "$T.ofEntrance($S, $S)",
                  RuntimeTypes.PARAMETER,
                  argument.name(),
                  argument.entranceOf())
              : CodeBlock.of("$T.of($S, $T.class)", RuntimeTypes.PARAMETER, argument.name(), type);
      case ENUM, PLACE ->
          CodeBlock.of(
              "$1T.ofEnum($2S, $3T.class, $3T.values())",
              RuntimeTypes.PARAMETER,
              argument.name(),
              type);
      case RECORD -> describeRecord(argument, lints);
    };
  }

  private static CodeBlock describeRecord(ValueShape<UserType> record, Set<String> lints) {
    List<CodeBlock> values = new ArrayList<>();
    CodeBlock.Builder components = CodeBlock.builder();
    for (ValueShape<UserType> component : record.components()) {
      TypeName type = component.type().name();
      if (!type.equals(component.type().erased())) {
        lints.add("unchecked");
      }
      values.add(
          type.equals(TypeName.OBJECT)
              ? CodeBlock.of("values[$L]", values.size())
              : CodeBlock.of("($T) values[$L]", type, values.size()));
      components.add(",\n$L", describe(component, lints));
    }
    return CodeBlock.of(
        "$1T.ofRecord($2S, $3T.class,$>$>\nvalues -> new $3T($4L),\nwhole -> new $5T[] {$6L}$7L)$<$<",
        RuntimeTypes.PARAMETER,
        record.name(),
        record.type().name(),
        CodeBlock.join(values, ", "),
        Object.class,
        record.type().accessors().stream()
            .map(accessor -> "whole." + accessor + "()")
            .collect(Collectors.joining(", ")),
        components.build());
  }
}
