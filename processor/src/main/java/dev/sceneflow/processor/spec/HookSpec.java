package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One hook method.
 *
 * @param parameters what it takes, in its order
 * @param event the one kind of input event that it hears, if it chose one
 */
public record HookSpec(Call call, List<HookKind.Offer> parameters, @Nullable ClassName event) {}
