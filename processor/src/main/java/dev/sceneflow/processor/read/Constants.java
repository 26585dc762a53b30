package dev.sceneflow.processor.read;

import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads back the lists that an earlier build left in generated classes. */
final class Constants {
  private Constants() {}

  /** The words of a string constant, or none if the class or the constant is missing. */
  static List<String> words(@Nullable TypeElement type, String constant) {
    if (type != null) {
      for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
        if (field.getSimpleName().contentEquals(constant)
            && field.getConstantValue() instanceof String words) {
          return List.of(words.split(" ", -1));
        }
      }
    }
    return List.of();
  }
}
