package dev.sceneflow.model.tiled.map;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of a map or a template, by the first global id of each. */
public record Tilesets(NavigableMap<Integer, Tileset> byFirstId) {
  static final Tilesets NONE = new Tilesets(Collections.emptyNavigableMap());

  /** The tile in a cell. Null if the cell is empty, or its id is below every tileset's. */
  public @Nullable PlacedTile find(int cell) {
    int id = cell & TileGrid.ID;
    Map.Entry<Integer, Tileset> entry = id == 0 ? null : byFirstId.floorEntry(id);
    return entry == null
        ? null
        : new PlacedTile(entry.getValue(), id - entry.getKey(), cell & ~TileGrid.ID);
  }

  /** The tiles of which their tilesets say something, by global id. */
  public Map<Integer, Tileset.Tile> described() {
    Map<Integer, Tileset.Tile> all = new HashMap<>();
    byFirstId.forEach(
        (first, tileset) -> tileset.described().forEach((id, tile) -> all.put(first + id, tile)));
    return all;
  }

  /**
   * A tile as a cell or an object shows it.
   *
   * @param id its id in the tileset
   * @param flips the bits of {@link TileGrid}
   */
  public record PlacedTile(Tileset tileset, int id, int flips) {
    public Tileset.Tile tile() {
      return tileset.tile(id);
    }

    public Point size() {
      return tileset.sizeOf(id);
    }

    /** Where a point of the tile is shown when it is drawn in a box, from the top left of each. */
    public Point shown(Point point, Point box) {
      Point size = size();
      double scaleX = size.x() == 0 ? 1 : box.x() / size.x();
      double scaleY = size.y() == 0 ? 1 : box.y() / size.y();
      double least = Math.min(scaleX, scaleY);
      Point scale = tileset.keepsAspect() ? new Point(least, least) : new Point(scaleX, scaleY);
      Point fromCenter = point.minus(size.half()).times(scale);
      Point center = box.half();
      if (has(TileGrid.FLIPPED_DIAGONALLY)) {
        fromCenter = new Point(fromCenter.y(), fromCenter.x());
        // On its side, it still stands on the bottom left.
        center = new Point(box.y() / 2, box.y() - box.x() / 2);
      }
      return fromCenter
          .times(new Point(has(TileGrid.FLIPPED_X) ? -1 : 1, has(TileGrid.FLIPPED_Y) ? -1 : 1))
          .plus(center)
          .plus(tileset.offset().times(scale));
    }

    private boolean has(int flip) {
      return (flips & flip) != 0;
    }
  }
}
