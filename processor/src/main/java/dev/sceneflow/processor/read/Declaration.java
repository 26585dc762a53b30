package dev.sceneflow.processor.read;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * One {@code @Transition}, {@code @Back} or {@code @Exit}, where it is written.
 *
 * @param polled the method that it is on, unless it is on the type
 */
record Declaration(
    Mirror mirror, Site site, TypeElement declarer, @Nullable ExecutableElement polled) {
  static final List<String> ANNOTATIONS = List.of("Transition", "Back", "Exit");

  /**
   * All that a class declares and inherits, base first. An annotated override replaces what it
   * overrides.
   */
  static List<Declaration> in(CompilerEnv env, Lineage lineage) {
    List<Declaration> found = new ArrayList<>();
    for (TypeElement declarer : lineage.types()) {
      found.addAll(on(declarer, declarer, null));
      for (ExecutableElement method : Kotlin.writtenMethodsOf(declarer)) {
        List<Declaration> own = on(method, declarer, method);
        if (!own.isEmpty()) {
          found.removeIf(
              earlier -> earlier.polled != null && lineage.areOne(env, earlier.polled, method));
          found.addAll(own);
        }
      }
    }
    return found;
  }

  private static List<Declaration> on(
      Element element, TypeElement declarer, @Nullable ExecutableElement polled) {
    List<Declaration> found = new ArrayList<>();
    for (String annotation : ANNOTATIONS) {
      List<Mirror> mirrors = Mirror.all(element, annotation);
      for (int i = 0; i < mirrors.size(); i++) {
        found.add(
            new Declaration(
                mirrors.get(i), Site.of(element).annotation(annotation, i), declarer, polled));
      }
    }
    return found;
  }

  boolean isTransition() {
    return site.annotation().equals("Transition");
  }

  boolean isBack() {
    return site.annotation().equals("Back");
  }

  /** The declaring type, as messages name it. */
  String source() {
    return declarer.getSimpleName().toString();
  }

  /** Where it leads, as messages name that. */
  String target() {
    if (!isTransition()) {
      return isBack() ? "the scene below" : "the exit";
    }
    return Names.simple(String.valueOf(mirror.type("to")));
  }
}
