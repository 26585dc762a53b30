/**
 * Reads and checks definition files, for the compiler and the running game alike.
 *
 * <p>A {@code PlaceFormat} reads a file into a {@code DefinitionFile}, which is all that the rest
 * of SceneFlow knows of it. {@code TriggerLinker} then checks its triggers against the flow.
 */
@NullMarked
package dev.sceneflow.model.definition;

import org.jspecify.annotations.NullMarked;
