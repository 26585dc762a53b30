/**
 * The format of a snapshot, and the way between one and a game's stack. Not API.
 *
 * <p>{@code SnapshotWriter} and {@code SnapshotReader} know the format, and no game. {@code
 * SavedFlow} knows one game, and decodes a snapshot into a {@code Restoration} for the director.
 */
@NullMarked
package dev.sceneflow.runtime.internal.save;

import org.jspecify.annotations.NullMarked;
