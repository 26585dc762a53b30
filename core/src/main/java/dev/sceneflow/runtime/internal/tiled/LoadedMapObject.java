package dev.sceneflow.runtime.internal.tiled;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.tiled.map.Geometry;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.Point;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.PropertyMap;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An object of a definition's map. */
record LoadedMapObject(
    String id,
    String type,
    PropertyMap properties,
    Vector3fc position,
    int tiledId,
    String name,
    String layer,
    Vector3fc size,
    float angle,
    List<Vector3fc> points,
    String text)
    implements TileMap.TiledObject {

  static LoadedMapObject of(String id, MapObject object, MapLayer layer, PropertyMap properties) {
    Geometry geometry = object.geometry();
    return new LoadedMapObject(
        id,
        object.type(),
        properties,
        vector(geometry.center()),
        object.number(),
        object.name(),
        layer.name(),
        vector(geometry.size()),
        (float) Math.toRadians(geometry.rotation()),
        geometry.points().stream()
            .map(point -> vector(geometry.place(point)))
            .collect(toImmutableList()),
        object.text());
  }

  static Vector3fc vector(Point point) {
    return new Vector3f((float) point.x(), (float) point.y(), 0);
  }
}
