package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.tiled.map.Geometry;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.Point;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Part;
import dev.sceneflow.runtime.world.SceneState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws a layer's tile objects where their entities are. */
final class ObjectPainter implements LayerPainter {
  private final List<TileObject> all = new ArrayList<>();
  private final boolean topDown;

  /** {@code offset} is the layer's, which the canvas and the objects' positions both have. */
  ObjectPainter(
      MapLayer.ObjectGroup group, Point offset, TileMap tiles, SceneState state, Artwork art) {
    topDown = group.topDown();
    Set<String> placed =
        state.definition().objects().stream().map(Part::id).collect(Collectors.toSet());
    for (MapObject object : group.objects()) {
      PlacedTile tile = object.tile();
      TileSprite sprite = tile == null || !object.visible() ? null : art.sprite(tile);
      if (tile == null || sprite == null) {
        continue;
      }
      String id = tiles.object(object.number()).id();
      Entity entity = state.findEntity(id).orElse(null);
      // A solid with no name never had an entity. Any other's has been removed.
      if (entity != null || !placed.contains(id)) {
        all.add(new TileObject(object, tile.flips(), sprite, entity, offset));
      }
    }
    if (topDown) {
      all.sort(Comparator.comparingDouble(object -> object.y));
    }
  }

  @Override
  public void draw(Canvas canvas, MapView view) {
    // An insertion sort allocates nothing, and few objects pass each other in a frame.
    for (int i = 0; i < all.size(); i++) {
      TileObject object = all.get(i);
      object.follow();
      for (int j = i; topDown && j > 0 && all.get(j - 1).y > object.y; j--) {
        Collections.swap(all, j - 1, j);
      }
    }
    for (int i = 0; i < all.size(); i++) {
      all.get(i).draw(canvas, view);
    }
  }

  private static final class TileObject {
    private final MapObject object;
    private final int flips;
    private final TileSprite sprite;
    private final @Nullable Entity entity;
    private final Point fromCenter;
    private final float width;
    private final float height;
    private final float reach;

    /** Its origin, in the layer. */
    private float x;

    private float y;

    TileObject(
        MapObject object, int flips, TileSprite sprite, @Nullable Entity entity, Point offset) {
      this.object = object;
      this.flips = flips;
      this.sprite = sprite;
      this.entity = entity;
      Geometry geometry = object.geometry();
      Point origin = geometry.origin().minus(offset);
      fromCenter = origin.minus(geometry.center());
      x = (float) origin.x();
      y = (float) origin.y();
      width = (float) geometry.size().x();
      height = (float) geometry.size().y();
      reach = Math.abs(width) + Math.abs(height) + 2 * sprite.shift(width, height);
    }

    void follow() {
      if (entity != null && entity.isAlive()) {
        x = (float) (entity.x() + fromCenter.x());
        y = (float) (entity.y() + fromCenter.y());
      }
    }

    void draw(Canvas canvas, MapView view) {
      if (!view.isNear(x, y, reach) || (entity != null && !entity.isAlive())) {
        return;
      }
      Geometry geometry = object.geometry();
      canvas.save().translate(x, y).opacity((float) object.opacity());
      canvas.rotate((float) Math.toRadians(geometry.rotation()));
      float left = (float) (-width * geometry.alignment().x());
      float top = (float) (-height * geometry.alignment().y());
      sprite.draw(canvas, view, flips, left, top, width, height);
      canvas.restore();
    }
  }
}
