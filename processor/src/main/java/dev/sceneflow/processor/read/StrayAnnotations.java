package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.HookKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds annotations that nothing reads, which usually means that {@code @Scene} was forgotten. */
public final class StrayAnnotations {
  private static final List<String> ON_METHODS =
      Stream.concat(
              Stream.of(HookKind.values()).map(HookKind::annotation),
              Declaration.ANNOTATIONS.stream())
          .toList();

  private final List<Diagnostic> certain = new ArrayList<>();

  /** The first annotation in each class that is stray, unless it turns out to be a supertype. */
  private final Map<String, Diagnostic> suspects = new TreeMap<>();

  public void inspect(TypeElement type) {
    if (Mirror.isOn(type, "FromAnywhere") && !Mirror.isOn(type, "Scene")) {
      Site site = Site.of(type).annotation("FromAnywhere", 0);
      certain.add(Mistake.STRAY_GLOBAL.at(site, type.getSimpleName()));
    }
    List<ExecutableElement> methods = Kotlin.writtenMethodsOf(type);
    for (ExecutableElement method : methods) {
      for (int i = 0; i < method.getParameters().size(); i++) {
        if (Mirror.isOn(method.getParameters().get(i), "Arg")) {
          Site site = Site.of(method).parameter(i).annotation("Arg", 0);
          certain.add(Mistake.STRAY_ARGUMENT.at(site, Lineage.describe(method)));
        }
      }
    }
    for (String lost : Kotlin.annotationsLostFrom(type, ON_METHODS)) {
      certain.add(Mistake.LOST_ANNOTATION.at(Site.of(type), "@" + lost, type.getSimpleName()));
    }
    boolean base = type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT);
    if (!base && !Mirror.isFlowClass(type)) {
      suspect(type, type);
      methods.forEach(method -> suspect(type, method));
      ElementFilter.fieldsIn(type.getEnclosedElements()).forEach(field -> suspect(type, field));
    }
  }

  private void suspect(TypeElement type, Element annotated) {
    for (AnnotationMirror mirror : annotated.getAnnotationMirrors()) {
      String name = Mirror.nameOf(mirror);
      if (name.startsWith(Mirror.PACKAGE)
          && !name.endsWith("FromAnywhere")
          && !describesValue(type, name)) {
        String simpleName = name.substring(Mirror.PACKAGE.length()).replace(".List", "");
        Site site = Site.of(annotated).annotation(simpleName, 0);
        suspects.putIfAbsent(
            site.type(), Mistake.STRAY_ANNOTATION.at(site, "@" + simpleName, type.getSimpleName()));
      }
    }
  }

  /** Such an annotation is read wherever a saved value has that type. */
  private static boolean describesValue(TypeElement type, String annotation) {
    Mirror saved = Mirror.find(type, "Saved");
    return annotation.startsWith(Mirror.PACKAGE + "Saved")
        && (type.getKind() != ElementKind.CLASS
            || Component.listOf(type) != null
            || Kotlin.isObject(type)
            || (saved != null && !saved.types("codec").isEmpty()));
  }

  /** Notes that a scene, group or layer reads the annotations of all its supertypes. */
  public void excuseSupertypesOf(TypeElement type) {
    new Lineage(type).types().forEach(each -> suspects.remove(each.getQualifiedName().toString()));
  }

  /**
   * The strays, once every scene, group and layer is read. A library's classes may be a game's
   * bases.
   */
  public List<Diagnostic> mistakes(boolean library) {
    return library ? certain : Stream.concat(certain.stream(), suspects.values().stream()).toList();
  }
}
