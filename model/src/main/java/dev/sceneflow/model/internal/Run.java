package dev.sceneflow.model.internal;

import dev.sceneflow.model.TransitionInfo;
import java.util.List;

/**
 * A way to play to a scene.
 *
 * @param start the initial, entry or failure scene that it starts at
 * @param steps the transitions to take, of which only the first can be global
 * @param stack the scenes that it leaves on the stack, bottom first
 */
public record Run(String start, List<TransitionInfo> steps, List<String> stack) {}
