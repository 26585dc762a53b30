package dev.sceneflow.processor.spec;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.value.ValueShape;
import java.util.List;

/**
 * An {@code @Arg}: its value, and what the methods that pass it on copy from its declaration, which
 * is a {@code @Nullable} and an ellipsis.
 */
public record SceneArgument(
    ValueShape<UserType> shape,
    List<AnnotationSpec> onParameter,
    TypeName annotatedType,
    boolean varargs) {
  public String name() {
    return shape.name();
  }

  public UserType type() {
    return shape.type();
  }
}
