/**
 * What a place has besides its objects, boxes and triggers, if it was drawn in Tiled.
 *
 * <p>A {@link dev.sceneflow.runtime.tiled.TileMap} is a part of the definition, and never changes.
 * A {@link dev.sceneflow.runtime.tiled.TilePainter} draws one visit to it. Lengths are the editor's
 * pixels, and y points down. The runtime implements these interfaces and may add methods to them.
 */
@NullMarked
package dev.sceneflow.runtime.tiled;

import org.jspecify.annotations.NullMarked;
