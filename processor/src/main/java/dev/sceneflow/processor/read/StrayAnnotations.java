package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds annotations that nothing reads, which usually means that {@code @Scene} was forgotten. */
public final class StrayAnnotations {
  private final Set<String> used = new HashSet<>();
  private final Map<String, Problem> suspects = new TreeMap<>();
  private final List<Problem> certain = new ArrayList<>();

  /** Notes that a scene or group reads the annotations of its class and all its supertypes. */
  public void use(TypeElement type) {
    new Lineage(type).types().forEach(each -> used.add(each.getQualifiedName().toString()));
  }

  /** Looks at one of the types being compiled. */
  public void inspect(TypeElement type) {
    if (Mirror.find(type, "FromAnywhere") != null && Mirror.find(type, "Scene") == null) {
      certain.add(
          Mistake.STRAY_GLOBAL.at(
              Site.of(type).annotation("FromAnywhere", 0), type.getSimpleName()));
    }
    boolean read = Mirror.find(type, "Scene") != null || Mirror.find(type, "SceneGroup") != null;
    if (read) {
      used.add(type.getQualifiedName().toString());
    }
    suspect(type, type);
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      suspect(type, method);
      for (int i = 0; i < method.getParameters().size(); i++) {
        if (Mirror.find(method.getParameters().get(i), "Arg") != null) {
          certain.add(
              Mistake.STRAY_ARGUMENT.at(
                  Site.of(method).parameter(i).annotation("Arg", 0), Lineage.describe(method)));
        }
      }
    }
  }

  private void suspect(TypeElement type, Element annotated) {
    String typeName = type.getQualifiedName().toString();
    if (type.getKind().isInterface()
        || type.getModifiers().contains(Modifier.ABSTRACT)
        || used.contains(typeName)
        || suspects.containsKey(typeName)) {
      return;
    }
    for (AnnotationMirror mirror : annotated.getAnnotationMirrors()) {
      String name = Mirror.nameOf(mirror);
      if (name.startsWith(Mirror.PACKAGE) && !name.endsWith("FromAnywhere")) {
        String simpleName = name.substring(Mirror.PACKAGE.length()).replace(".List", "");
        suspects.put(
            typeName,
            Mistake.STRAY_ANNOTATION.at(
                Site.of(annotated).annotation(simpleName, 0),
                "@" + simpleName,
                type.getSimpleName()));
        return;
      }
    }
  }

  /**
   * The strays, once every scene and group is known. A library's classes may be bases for a game's.
   */
  public List<Problem> problems(boolean library) {
    List<Problem> problems = new ArrayList<>(certain);
    suspects.forEach(
        (type, problem) -> {
          if (!library && !used.contains(type)) {
            problems.add(problem);
          }
        });
    return problems;
  }
}
