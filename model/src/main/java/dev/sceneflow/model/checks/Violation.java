package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A finding before it has a severity.
 *
 * @param proof made on demand, since a long chain can have a long proof for each of its scenes
 */
public record Violation(
    Check check,
    String scene,
    @Nullable TransitionInfo transition,
    List<String> scenes,
    String text,
    Supplier<List<TransitionInfo>> proof) {}
