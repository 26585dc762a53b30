/**
 * Makes places of Tiled maps. Not API.
 *
 * <p>{@code TiledFormat} reads a map, and by the scene's {@code TiledMapsInfo} tells which of its
 * objects are doors, and what is solid.
 */
@NullMarked
package dev.sceneflow.model.tiled;

import org.jspecify.annotations.NullMarked;
