/**
 * Places as data, and memory that lasts for one visit.
 *
 * <p>A {@link dev.sceneflow.runtime.world.Definition} is what should exist in a place: it is read
 * once from a JSON file or a Tiled map and never changes. A {@link
 * dev.sceneflow.runtime.world.SceneState} is what exists now: it is made from the definition for
 * each visit, and is gone after it. An {@link dev.sceneflow.runtime.world.Arena} is off-heap memory
 * with the same lifetime.
 *
 * <p>Units and the direction of the axes are the game's own. A vector that a file gives with two
 * numbers has a z of 0. The runtime implements these interfaces and may add methods to them.
 */
@NullMarked
package dev.sceneflow.runtime.world;

import org.jspecify.annotations.NullMarked;
