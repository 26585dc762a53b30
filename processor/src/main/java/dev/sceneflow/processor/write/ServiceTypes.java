package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.processor.spec.Generated;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Writes the registry's {@code Services}, and the {@code FakeServices} that tests fill in. */
final class ServiceTypes {
  private ServiceTypes() {}

  static List<TypeSpec> of(ClassName services, Map<TypeName, String> accessors) {
    SortedMap<String, TypeName> byName = new TreeMap<>();
    accessors.forEach((type, name) -> byName.put(name, type));
    return List.of(declare(services, byName), fake(services, byName));
  }

  private static TypeSpec declare(ClassName name, SortedMap<String, TypeName> accessors) {
    TypeSpec.Builder services =
        TypeSpec.interfaceBuilder(name)
            .addJavadoc(
                "What the constructors of scenes, groups and layers ask for. Each is called on each visit that needs it.\n")
            .addModifiers(Modifier.PUBLIC);
    accessors.forEach(
        (accessor, type) ->
            services.addMethod(
                MethodSpec.methodBuilder(accessor)
                    .addJavadoc("Supplies the {@code $T}.\n", type)
                    .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                    .returns(type)
                    .build()));
    return services.build();
  }

  private static TypeSpec fake(ClassName services, SortedMap<String, TypeName> accessors) {
    ClassName name = services.peerClass("FakeServices");
    TypeSpec.Builder fake =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "Services for a test, which gives only those that the scenes it visits ask for.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterface(services)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Starts with no service.\n")
                    .addModifiers(Modifier.PUBLIC)
                    .build());
    accessors.forEach(
        (accessor, type) -> {
          String giver = "with" + Generated.capitalized(accessor);
          fake.addField(
                  FieldSpec.builder(
                          ParameterizedTypeName.get(ClassName.get(Optional.class), type),
                          accessor,
                          Modifier.PRIVATE)
                      .initializer("$T.empty()", Optional.class)
                      .build())
              .addMethod(
                  MethodSpec.methodBuilder(giver)
                      .addJavadoc("Gives what {@link #$L()} returns.\n", accessor)
                      .addModifiers(Modifier.PUBLIC)
                      .returns(name)
                      .addParameter(type, accessor)
                      .addCode("this.$1L = $2T.of($1L);\nreturn this;\n", accessor, Optional.class)
                      .build())
              .addMethod(
                  Bindings.override(accessor)
                      .returns(type)
                      .addStatement(
                          "return $L.orElseThrow(() -> missing($S,$W$S))",
                          accessor,
                          type.toString(),
                          giver)
                      .build());
        });
    return fake.addMethod(
            MethodSpec.methodBuilder("missing")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(IllegalStateException.class)
                .addParameter(String.class, "type")
                .addParameter(String.class, "giver")
                .addStatement(
                    "return new $T(\n$S + type + $S + giver + $S)",
                    IllegalStateException.class,
                    "The test gave no ",
                    ". Call FakeServices.",
                    "(...).")
                .build())
        .build();
  }
}
