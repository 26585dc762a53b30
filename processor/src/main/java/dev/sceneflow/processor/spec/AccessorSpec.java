package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * A class beside a base class, through which bindings in other packages call its methods that are
 * not public.
 *
 * @param base the base class, with a wildcard for each type parameter
 */
public record AccessorSpec(
    ClassName name, TypeName base, List<Method> methods, Set<String> lints, TypeElement origin) {
  /** One method of the base class. */
  public record Method(String name, TypeName returnType, List<ParameterSpec> parameters) {}
}
