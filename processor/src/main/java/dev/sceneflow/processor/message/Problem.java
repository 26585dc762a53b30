package dev.sceneflow.processor.message;

import dev.sceneflow.model.Severity;
import org.jspecify.annotations.Nullable;

/**
 * One mistake, ready to print. Equal problems are printed once, however many scenes inherit them.
 */
public record Problem(String code, Severity severity, String message, @Nullable Site site) {}
