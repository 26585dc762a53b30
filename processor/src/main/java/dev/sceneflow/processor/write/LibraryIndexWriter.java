package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.SceneSpec;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Lists a library's entry, failure and global scenes and its layers, which a game cannot find by
 * following transitions. The list is in classes, because a processor can enumerate nothing else.
 */
public final class LibraryIndexWriter {
  private LibraryIndexWriter() {}

  /**
   * Writes the index into each package that has a scene, a group or a layer and, outside a module,
   * into the shared one.
   */
  public static void write(FlowSpec flow, boolean modular, SourceWriter sources) {
    List<ClassSpec> own = flow.ownClasses();
    List<ClassSpec> listed =
        Stream.concat(
                flow.ownScenes().stream()
                    .filter(
                        scene ->
                            scene.info().entry()
                                || scene.info().failure()
                                || scene.global() != null)
                    .map(SceneSpec::type),
                own.stream().filter(spec -> spec.kind() == ClassKind.LAYER))
            .toList();
    if (listed.isEmpty()) {
      return;
    }
    Set<ClassName> names = new TreeSet<>();
    own.forEach(
        spec -> names.add(ClassName.get(spec.type().packageName(), Generated.LIBRARY_INDEX)));
    if (!modular) {
      // Two modules may not share a package.
      names.add(ClassName.get(Generated.LIBRARY_PACKAGE, listed.get(0).name().replace('.', '_')));
    }
    for (ClassName name : names) {
      TypeSpec.Builder index =
          TypeSpec.classBuilder(name)
              .addJavadoc(
                  "Tells a game's build of this library's layers and its entry, failure and global scenes.\n")
              .addModifiers(Modifier.FINAL)
              .addField(
                  FieldSpec.builder(
                          String.class, Generated.LIBRARY_SCENES, Modifier.STATIC, Modifier.FINAL)
                      .initializer(
                          "$S",
                          listed.stream().map(ClassSpec::name).collect(Collectors.joining(" ")))
                      .build())
              .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
      sources.write(
          name,
          index,
          listed.get(0).site(),
          Set.of(),
          own.stream().map(ClassSpec::origin).toList());
    }
  }
}
