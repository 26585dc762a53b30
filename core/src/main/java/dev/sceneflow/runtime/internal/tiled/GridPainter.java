package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import dev.sceneflow.runtime.graphics.Canvas;
import java.util.SortedMap;
import java.util.TreeMap;

/** Draws the cells of a tile layer that are in view. */
final class GridPainter implements LayerPainter {
  private final TiledMap map;
  private final TileGrid grid;
  private final IdTable<TileSprite> sprites;
  private final boolean leftward;
  private final boolean upward;

  /** The most that a tile reaches out of its cell: any way by its offset, up and right by size. */
  private float shift;

  private float overhang;

  GridPainter(TiledMap map, TileGrid grid, Artwork art) {
    this.map = map;
    this.grid = grid;
    leftward = map.renderOrder().startsWith("left");
    upward = map.renderOrder().endsWith("up");
    SortedMap<Integer, TileSprite> used = new TreeMap<>();
    for (int id : grid.ids()) {
      PlacedTile tile = map.tilesets().find(id);
      TileSprite sprite = tile == null ? null : art.sprite(tile);
      if (sprite != null) {
        used.put(id, sprite);
        float width = sprite.widthIn(map);
        float height = sprite.heightIn(map);
        shift = Math.max(shift, sprite.shift(width, height));
        overhang =
            Math.max(
                overhang, Math.max(width, height) - Math.min(map.tileWidth(), map.tileHeight()));
      }
    }
    sprites = new IdTable<>(used);
  }

  @Override
  public void draw(Canvas canvas, MapView view) {
    Region area = grid.area();
    int left =
        cut(Math.floor((view.left - shift - overhang) / map.tileWidth()), area.x(), area.width());
    int right = cut(Math.ceil((view.right + shift) / map.tileWidth()), area.x(), area.width());
    int top = cut(Math.floor((view.top - shift) / map.tileHeight()), area.y(), area.height());
    int bottom =
        cut(
            Math.ceil((view.bottom + shift + overhang) / map.tileHeight()),
            area.y(),
            area.height());
    for (int y = top; y < bottom; y++) {
      int row = upward ? top + bottom - 1 - y : y;
      for (int x = left; x < right; x++) {
        int column = leftward ? left + right - 1 - x : x;
        int cell = grid.cell(column, row);
        TileSprite sprite = cell == 0 ? null : sprites.get(cell & TileGrid.ID);
        if (sprite != null) {
          // A large tile stands on its cell's bottom left.
          float height = sprite.heightIn(map);
          sprite.draw(
              canvas,
              view,
              cell & ~TileGrid.ID,
              (float) column * map.tileWidth(),
              (row + 1f) * map.tileHeight() - height,
              sprite.widthIn(map),
              height);
        }
      }
    }
  }

  private static int cut(double index, int first, int count) {
    return (int) Math.max(first, Math.min(first + count, index));
  }
}
