package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.Value;
import java.util.List;

/**
 * A map as Tiled shows it. Lengths are in pixels, and y points down.
 *
 * @param resource the path of its file from the class path's root
 * @param columns as Tiled's Map Properties have it, which means nothing for an infinite map
 * @param renderOrder such as {@code right-down}
 * @param background as 0xAARRGGBB, and 0 if it has none
 * @param layers from the bottom up, with groups flattened
 */
public record TiledMap(
    String resource,
    String orientation,
    boolean infinite,
    int columns,
    int rows,
    int tileWidth,
    int tileHeight,
    String renderOrder,
    int background,
    Point parallaxOrigin,
    Value properties,
    Tilesets tilesets,
    List<MapLayer> layers) {

  public boolean isOrthogonal() {
    return orientation.equals("orthogonal");
  }
}
