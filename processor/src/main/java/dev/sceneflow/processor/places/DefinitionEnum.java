package dev.sceneflow.processor.places;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.annotations.Saved;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.spec.RuntimeTypes;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the enum with a constant for each of a scene's places. */
final class DefinitionEnum {

  private DefinitionEnum() {}

  /** JavaPoet refuses an enum with no constant, so a folder with no place gets a stand-in. */
  static TypeSpec.Builder of(
      ClassName name, String scene, List<PlaceSource> places, List<Mirror> formerPlaces) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name)
            .addJavadoc(
                "The places that {@code $L} runs, one for each file in its definitions folder.\n",
                Names.simple(scene))
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(RuntimeTypes.DEFINITION_KEY);
    if (formerPlaces.stream().anyMatch(former -> former.text("now").isEmpty())) {
      type.addAnnotation(saved("dropped", "", formerPlaces).build());
    }
    for (PlaceSource place : places) {
      type.addEnumConstant(
          place.constant(),
          // File names stay out of comments, where a backslash or an asterisk would not be text.
          TypeSpec.anonymousClassBuilder("$S, $S", place.name(), place.resource())
              .addJavadoc("A place.\n")
              .addAnnotation(
                  saved("was", place.name(), formerPlaces)
                      .addMember("id", "$S", place.name())
                      .build())
              .build());
    }
    if (places.isEmpty()) {
      type.addEnumConstant("NONE", TypeSpec.anonymousClassBuilder("$S, $S", "", "").build());
    }
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    for (String field : List.of("placeName", "resource")) {
      constructor.addParameter(String.class, field).addStatement("this.$1N = $1N", field);
      type.addField(String.class, field, Modifier.PRIVATE, Modifier.FINAL)
          .addMethod(
              MethodSpec.methodBuilder(field)
                  .addAnnotation(Override.class)
                  .addModifiers(Modifier.PUBLIC)
                  .returns(String.class)
                  .addStatement("return $N", field)
                  .build());
    }
    return type.addMethod(constructor.build());
  }

  /** Any build that saves the enum reads its names as it would those of the user's own. */
  private static AnnotationSpec.Builder saved(
      String member, String now, List<Mirror> formerPlaces) {
    AnnotationSpec.Builder saved = AnnotationSpec.builder(Saved.class);
    formerPlaces.stream()
        .filter(former -> former.text("now").equals(now))
        .forEach(former -> saved.addMember(member, "$S", former.text("was")));
    return saved;
  }
}
