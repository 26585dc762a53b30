package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, or a collision shape of a tile.
 *
 * @param number Tiled's id
 * @param type its class
 * @param text what a text object says
 */
public record MapObject(
    int number,
    String name,
    String type,
    Position position,
    Geometry geometry,
    @Nullable PlacedTile tile,
    String text,
    boolean visible,
    double opacity,
    Value properties) {

  /** As messages name it, such as {@code "east" (id 4)}. */
  public String describe() {
    return name.isEmpty() ? "with the id " + number : Spelling.quote(name) + " (id " + number + ")";
  }
}
