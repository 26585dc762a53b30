package dev.sceneflow.processor.spec;

import com.squareup.javapoet.TypeName;

/**
 * A method that a push names as {@code onResult}, which takes an {@code Optional} of {@code
 * result}.
 */
public record ResultMethod(Call call, TypeName result) {}
