/**
 * Reads and checks definition files, for the compiler and the running game alike.
 *
 * <p>Bytes become text ({@code TextDecoder}), text a tree of located values ({@code ValueParser}),
 * and the tree a {@code DefinitionFile} ({@code DefinitionReader}). {@code TriggerLinker} then
 * checks its triggers against the flow.
 */
@NullMarked
package dev.sceneflow.model.definition;

import org.jspecify.annotations.NullMarked;
