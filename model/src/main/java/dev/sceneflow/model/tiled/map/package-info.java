/**
 * Reads the files of the Tiled editor. Not API.
 *
 * <p>{@code MapReader} makes a {@code TiledMap}, in which groups, templates and classes have been
 * applied. A JSON file is first retold as the XML of the same meaning, so there is one reader.
 */
@NullMarked
package dev.sceneflow.model.tiled.map;

import org.jspecify.annotations.NullMarked;
