package dev.sceneflow.processor.diagnostic;

import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What a declaration was written in, and so what advice about it must be in. */
public enum Language {
  JAVA,
  KOTLIN;

  /** The annotation that Kotlin's compiler puts on each of its classes, and kapt on each stub. */
  public static final String KOTLIN_METADATA = "kotlin.Metadata";

  /** That of a class, or of a member of one. */
  public static Language of(Element element) {
    Element type = element instanceof TypeElement ? element : element.getEnclosingElement();
    boolean kotlin =
        type != null
            && type.getAnnotationMirrors().stream()
                .map(mirror -> (TypeElement) mirror.getAnnotationType().asElement())
                .anyMatch(each -> each.getQualifiedName().contentEquals(KOTLIN_METADATA));
    return kotlin ? KOTLIN : JAVA;
  }
}
