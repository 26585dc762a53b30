package dev.sceneflow.processor.spec;

import com.squareup.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A call of a user's hook, guard or polled method.
 *
 * @param cast the supertype that has the method, if the scene's own type does not
 * @param accessor the class that makes the call, if the binding's package may not
 * @param throwing whether it declares exceptions
 */
public record Call(
    String method, @Nullable TypeName cast, @Nullable AccessorSpec accessor, boolean throwing) {}
