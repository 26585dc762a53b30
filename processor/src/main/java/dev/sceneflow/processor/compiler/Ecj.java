package dev.sceneflow.processor.compiler;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Source positions under Eclipse's compiler, which has no API for them. */
final class Ecj {
  private static final String MESSAGER =
      "org.eclipse.jdt.internal.compiler.apt.dispatch.BaseMessagerImpl";

  private Ecj() {}

  /** Has ecj's messager make a message that is never printed, and reads where that points. */
  static @Nullable SourcePosition positionOf(
      Element element, @Nullable AnnotationMirror annotation) {
    try {
      Object problem =
          Class.forName(MESSAGER, true, element.getClass().getClassLoader())
              .getMethod(
                  "createProblem",
                  Kind.class,
                  CharSequence.class,
                  Element.class,
                  AnnotationMirror.class,
                  AnnotationValue.class)
              .invoke(null, Kind.NOTE, "", element, annotation, null);
      if (get(problem, "getOriginatingFileName") instanceof char[] name
          && get(problem, "getSourceLineNumber") instanceof Integer line
          && get(problem, "getSourceColumnNumber") instanceof Integer column) {
        Path file = Path.of(new String(name)).toAbsolutePath().normalize();
        // An IDE may name the file by its workspace, and not by its path on disk.
        return Files.isRegularFile(file) ? new SourcePosition(file, line, column) : null;
      }
    } catch (ReflectiveOperationException | RuntimeException notThisCompiler) {
      // The reports do without.
    }
    return null;
  }

  private static @Nullable Object get(Object problem, String getter)
      throws ReflectiveOperationException {
    return problem.getClass().getMethod(getter).invoke(problem);
  }
}
