package dev.sceneflow.processor.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One of SceneFlow's annotations, as written. Unlike {@link Element#getAnnotation} it copes with
 * values that do not resolve yet.
 */
public final class Mirror {
  /** The package of the annotations, with its final dot. */
  public static final String PACKAGE = "dev.sceneflow.annotations.";

  private static final String UNRESOLVED = "<error>";

  private final AnnotationMirror mirror;
  private final Map<String, Object> values = new HashMap<>();
  private boolean resolved = true;

  private Mirror(AnnotationMirror mirror) {
    this.mirror = mirror;
    mirror
        .getElementValues()
        .forEach(
            (member, value) -> {
              Object content = value.getValue();
              // A real string prints with its quotes.
              if (content == null
                  || (content.equals(UNRESOLVED) && !value.toString().startsWith("\""))
                  || (content instanceof TypeMirror type && type.getKind() == TypeKind.ERROR)) {
                resolved = false;
              } else {
                values.put(member.getSimpleName().toString(), content);
              }
            });
  }

  public static @Nullable Mirror find(Element element, String simpleName) {
    List<Mirror> found = all(element, simpleName);
    return found.isEmpty() ? null : found.get(0);
  }

  /** An annotation that is not SceneFlow's. */
  static @Nullable Mirror findForeign(Element element, String canonicalName) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> nameOf(mirror).equals(canonicalName))
        .findFirst()
        .map(Mirror::new)
        .orElse(null);
  }

  /** SceneFlow's annotations on an element as text, by which two elements' can be compared. */
  static List<String> textsOn(Element element) {
    return element.getAnnotationMirrors().stream()
        .filter(mirror -> nameOf(mirror).startsWith(PACKAGE))
        .map(Object::toString)
        .toList();
  }

  public static boolean isOn(Element element, String simpleName) {
    return find(element, simpleName) != null;
  }

  /** Whether it is a scene, a group or a layer. */
  public static boolean isFlowClass(TypeElement type) {
    return isOn(type, "Scene") || isOn(type, "SceneGroup") || isOn(type, "SceneLayer");
  }

  /** Each annotation of this simple name on an element, in source order. */
  public static List<Mirror> all(Element element, String simpleName) {
    List<Mirror> found = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      String name = nameOf(mirror);
      if (name.equals(PACKAGE + simpleName)) {
        found.add(new Mirror(mirror));
      } else if (name.equals(PACKAGE + simpleName + ".List")) {
        found.addAll(new Mirror(mirror).nested("value"));
      }
    }
    return found;
  }

  /** The canonical name of any annotation's type. */
  public static String nameOf(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }

  /** The canonical names of all the annotations on a class and on its members. */
  public static Stream<String> namesWithin(TypeElement type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .flatMap(element -> element.getAnnotationMirrors().stream())
        .map(Mirror::nameOf);
  }

  AnnotationMirror mirror() {
    return mirror;
  }

  /** Whether every value resolves. One that does not reads as its default. */
  public boolean isResolved() {
    return resolved;
  }

  /** A boolean member, false by default. */
  public boolean flag(String member) {
    return values.get(member) instanceof Boolean flag && flag;
  }

  /** A string member, empty by default. */
  public String text(String member) {
    return values.get(member) instanceof String text ? text : "";
  }

  /** A member that is an array of strings. */
  public List<String> texts(String member) {
    return list(member).stream().filter(String.class::isInstance).map(String.class::cast).toList();
  }

  /** A member that is an array of classes. */
  public List<TypeMirror> types(String member) {
    return list(member).stream()
        .filter(TypeMirror.class::isInstance)
        .map(TypeMirror.class::cast)
        .toList();
  }

  /**
   * Whether each item of an array of classes resolves, which {@link #isResolved} does not look at.
   */
  public boolean resolvesAll(String member) {
    return resolved
        && list(member).stream()
            .allMatch(item -> item instanceof TypeMirror type && type.getKind() != TypeKind.ERROR);
  }

  /** An array of annotations, empty by default. */
  public List<Mirror> nested(String member) {
    return list(member).stream()
        .filter(AnnotationMirror.class::isInstance)
        .map(each -> new Mirror((AnnotationMirror) each))
        .toList();
  }

  public long number(String member, long otherwise) {
    return values.get(member) instanceof Number number ? number.longValue() : otherwise;
  }

  /** A class member, unless it is {@code void.class}. */
  public @Nullable TypeMirror type(String member) {
    return values.get(member) instanceof TypeMirror type && type.getKind() != TypeKind.VOID
        ? type
        : null;
  }

  public <E extends Enum<E>> E constant(String member, E otherwise) {
    List<E> found = constants(member, otherwise.getDeclaringClass());
    return found.isEmpty() ? otherwise : found.get(0);
  }

  public <E extends Enum<E>> List<E> constants(String member, Class<E> type) {
    return list(member).stream()
        .filter(VariableElement.class::isInstance)
        .map(value -> Enum.valueOf(type, ((Element) value).getSimpleName().toString()))
        .toList();
  }

  private List<Object> list(String member) {
    Object value = values.get(member);
    if (value instanceof List<?> several) {
      return several.stream().map(each -> ((AnnotationValue) each).getValue()).toList();
    }
    return value == null ? List.of() : List.of(value);
  }
}
