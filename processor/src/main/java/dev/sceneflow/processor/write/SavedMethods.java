package dev.sceneflow.processor.write;

import static java.util.stream.Collectors.joining;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.RuntimeTypes;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SavedParts.Part;
import dev.sceneflow.processor.spec.SavedShape;
import dev.sceneflow.processor.spec.SavedSpec;
import dev.sceneflow.processor.spec.UserType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes the methods of a binding that describe what its class saves, and that get and set the
 * fields.
 */
final class SavedMethods {
  private static final ClassName TYPE = RuntimeTypes.SAVED_TYPE;

  private final ClassSpec spec;
  private final SavedSpec saved;
  private final Set<String> lints;
  private final NameAllocator locals = new NameAllocator();

  /** Adds the warnings that the methods would raise to {@code lints}. */
  SavedMethods(ClassSpec spec, SavedSpec saved, Set<String> lints) {
    this.spec = spec;
    this.saved = saved;
    this.lints = lints;
    // The suffix keeps a local from hiding a package that a qualified name starts with.
    saved
        .types()
        .forEach(
            (name, type) ->
                locals.newName(
                    Character.toLowerCase(type.owner().charAt(0))
                        + type.owner().substring(1)
                        + "Type",
                    name));
  }

  void addTo(TypeSpec.Builder binding) {
    binding.addMethod(describe());
    if (!saved.fields().parts().isEmpty()) {
      binding.addMethod(getFields()).addMethod(setField());
    }
  }

  /** Each type is declared before any is filled in, since they may contain each other. */
  private MethodSpec describe() {
    MethodSpec.Builder method = Bindings.override("saved").returns(RuntimeTypes.SAVED_CLASS);
    saved
        .types()
        .forEach(
            (name, type) ->
                method.addStatement("$T $L = $L", TYPE, locals.get(name), declare(type)));
    saved.types().forEach((name, type) -> fill(method, locals.get(name), type));
    method.addStatement(
        "$1T savedClass = new $1T($2S$3L)",
        RuntimeTypes.SAVED_CLASS,
        saved.id(),
        moreTexts(saved.was()));
    fill(method, "savedClass.arguments()", saved.arguments());
    fill(method, "savedClass.fields()", saved.fields());
    return method.addStatement("return savedClass").build();
  }

  private CodeBlock declare(SavedParts type) {
    TypeName erased = UserType.erase(type.type());
    if (type.kind() == SavedParts.Kind.SUBTYPE) {
      return CodeBlock.of("$T.ofSealed($S)", TYPE, type.owner());
    }
    if (type.kind() != SavedParts.Kind.COMPONENT) {
      return CodeBlock.of("$T.ofEnum($S, $T.values())", TYPE, type.owner(), erased);
    }
    return CodeBlock.of(
        "$1T.<$2T>ofRecord($3S,\noldValues -> new $2T($4L),\nwhole -> new $5T[] {$6L})",
        TYPE,
        type.type(),
        type.owner(),
        fromValues(type.parts().stream().map(Part::type).toList()),
        Object.class,
        type.parts().stream().map(part -> "whole." + part.getter()).collect(joining(", ")));
  }

  private void fill(MethodSpec.Builder method, String local, SavedParts type) {
    for (Part part : type.parts()) {
      CodeBlock was = moreTexts(part.was());
      switch (type.kind()) {
        case ARGUMENT, FIELD, COMPONENT ->
            method.addStatement("$L.value($S, $L$L)", local, part.id(), shape(part.shape()), was);
        case SUBTYPE ->
            method.addStatement(
                "$L.subtype($T.class, $S, $L$L)",
                local,
                part.type(),
                part.id(),
                shape(part.shape()),
                was);
        case CONSTANT, PLACE -> {
          // Each knows its own name, and a statement for each would outgrow the method.
          if (!part.was().isEmpty()
              || (type.kind() == SavedParts.Kind.CONSTANT && !part.id().equals(part.name()))) {
            method.addStatement(
                "$L.constant($T.$L, $S$L)", local, type.type(), part.name(), part.id(), was);
          }
        }
      }
    }
    type.dropped().forEach(name -> method.addStatement("$L.dropped($S)", local, name));
    for (SavedParts.Migration migration : type.migrations()) {
      method.addStatement(
          "$1L.migration($2S,\n$3T.of($4L),\n$3T.of($5L),\noldValues -> $6T.$7L($8L))",
          local,
          migration.to(),
          List.class,
          texts(migration.from()),
          migration.parameters().stream()
              .map(each -> shape(each.shape()))
              .collect(CodeBlock.joining(", ")),
          migration.owner(),
          migration.method(),
          fromValues(migration.parameters().stream().map(SavedParts.Typed::type).toList()));
    }
  }

  private CodeBlock shape(SavedShape shape) {
    if (shape instanceof SavedShape.Single single) {
      return CodeBlock.of("$T.of($T.class)", TYPE, single.type());
    } else if (shape instanceof SavedShape.ListOf list) {
      return CodeBlock.of("$T.listOf($L)", TYPE, shape(list.item()));
    } else if (shape instanceof SavedShape.SetOf set) {
      return CodeBlock.of("$T.setOf($L)", TYPE, shape(set.item()));
    } else if (shape instanceof SavedShape.ArrayOf array) {
      return CodeBlock.of("$T.arrayOf($L, $T::new)", TYPE, shape(array.item()), array.erased());
    } else if (shape instanceof SavedShape.MapOf map) {
      return CodeBlock.of("$T.mapOf($L, $L)", TYPE, shape(map.key()), shape(map.value()));
    } else if (shape instanceof SavedShape.Coded coded) {
      return CodeBlock.of("$T.ofCodec(new $T(), $L)", TYPE, coded.codec(), shape(coded.saved()));
    }
    return CodeBlock.of("$L", locals.get(((SavedShape.Named) shape).name()));
  }

  private MethodSpec getFields() {
    String instance = spec.kind().noun();
    return Bindings.override("savedFields")
        .returns(Object[].class)
        .addParameter(spec.type(), instance)
        .addStatement(
            "return new $T[] {$L}",
            Object.class,
            saved.fields().parts().stream()
                .map(field -> instance + "." + field.name())
                .collect(joining(", ")))
        .build();
  }

  private MethodSpec setField() {
    String instance = spec.kind().noun();
    MethodSpec.Builder method =
        Bindings.override("restoreField")
            .addParameter(spec.type(), instance)
            .addParameter(int.class, "index")
            .addParameter(Object.class, "value")
            .beginControlFlow("switch (index)");
    List<Part> fields = saved.fields().parts();
    for (int i = 0; i < fields.size(); i++) {
      method.addStatement(
          "case $L -> $L.$L = $L",
          i,
          instance,
          fields.get(i).name(),
          cast(fields.get(i).type(), "value"));
    }
    return method
        .addStatement("default -> super.restoreField($L, index, value)", instance)
        .endControlFlow()
        .build();
  }

  private CodeBlock fromValues(List<TypeName> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> cast(types.get(i), "oldValues[" + i + "]"))
        .collect(CodeBlock.joining(", "));
  }

  private CodeBlock cast(TypeName type, String value) {
    if (!type.equals(UserType.erase(type))) {
      lints.add("unchecked");
      if (type.toString().contains(">[]")) {
        lints.add("rawtypes");
      }
    }
    return type.equals(TypeName.OBJECT)
        ? CodeBlock.of("$L", value)
        : CodeBlock.of("($T) $L", type, value);
  }

  static CodeBlock texts(List<String> texts) {
    return texts.stream().map(text -> CodeBlock.of("$S", text)).collect(CodeBlock.joining(", "));
  }

  private static CodeBlock moreTexts(List<String> texts) {
    return texts.isEmpty() ? CodeBlock.of("") : CodeBlock.of(", $L", texts(texts));
  }
}
