/**
 * Saves a game and continues it.
 *
 * <p>{@link dev.sceneflow.runtime.save.Snapshots} takes a {@link
 * dev.sceneflow.runtime.save.Snapshot} of all that is {@code @Saved}, a {@link
 * dev.sceneflow.runtime.save.SaveFolder} keeps it, and the navigator of a {@code @Restore} scene
 * restores it.
 */
@NullMarked
package dev.sceneflow.runtime.save;

import org.jspecify.annotations.NullMarked;
