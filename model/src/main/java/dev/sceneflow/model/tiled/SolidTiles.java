package dev.sceneflow.model.tiled;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.DefinitionFile.Labels;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.Geometry;
import dev.sceneflow.model.tiled.map.Geometry.Shape;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.Point;
import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import dev.sceneflow.model.tiled.map.Tilesets.PlacedTile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Turns a solid tile layer into boxes. A tile blocks by its collision shapes, or else its whole
 * cell does, and whole cells are joined into rectangles.
 */
final class SolidTiles {
  private final TiledMap map;
  private final MapLayer layer;
  private final TileGrid grid;
  private final Region area;
  private final Boxes boxes;
  private final Labels labels;
  private final Point cellSize;

  /** The cells that block whole and are in no box yet, row by row. */
  private final BitSet whole = new BitSet();

  SolidTiles(TiledMap map, MapLayer layer, TileGrid grid, Boxes boxes) {
    this.map = map;
    this.layer = layer;
    this.grid = grid;
    this.boxes = boxes;
    area = grid.area();
    labels = new Labels("", layer.name(), Value.emptyObject(layer.position()));
    cellSize = new Point(map.tileWidth(), map.tileHeight());
  }

  List<BoxEntry> boxes() throws FatalFault {
    List<BoxEntry> all = new ArrayList<>();
    int previous = 0;
    PlacedTile tile = null;
    for (int index = 0; index < area.size(); index++) {
      int cell = grid.cell(area.x() + index % area.width(), area.y() + index / area.width());
      if ((cell & TileGrid.ID) == 0) {
        continue;
      }
      if (cell != previous) {
        previous = cell;
        tile = map.tilesets().find(cell);
      }
      if (tile == null || blocksWhole(tile)) {
        whole.set(index);
      } else {
        all.add(shaped(tile, index));
      }
    }
    for (int index = whole.nextSetBit(0); index >= 0; index = whole.nextSetBit(index)) {
      all.add(takeRectangleFrom(index));
    }
    return all;
  }

  /** A tileset often has a square drawn over all of each wall. */
  private boolean blocksWhole(PlacedTile tile) {
    List<MapObject> shapes = tile.tile().shapes();
    if (shapes.size() != 1) {
      return shapes.isEmpty();
    }
    Geometry full = new Geometry(Shape.RECTANGLE, Point.ZERO, cellSize, Point.ZERO, 0, List.of());
    return shapes.get(0).geometry().equals(full)
        && tile.size().equals(cellSize)
        && tile.tileset().offset().equals(Point.ZERO);
  }

  private BoxEntry shaped(PlacedTile tile, int index) throws FatalFault {
    Point size = tile.tileset().fitsGrid() ? cellSize : tile.size();
    Point topLeft = cornerOf(index).plus(new Point(0, cellSize.y() - size.y()));
    return boxes.shaped(
        labels,
        tile.tile().shapes(),
        point -> tile.shown(point, size).plus(topLeft),
        layer.position());
  }

  /** As far right as the cells go, and then as far down as all of those do. */
  private BoxEntry takeRectangleFrom(int index) throws FatalFault {
    int columns = runAt(index, area.width() - index % area.width());
    int rows = 0;
    for (int start = index; runAt(start, columns) == columns; start += area.width()) {
      whole.clear(start, start + columns);
      rows++;
    }
    Point size = cellSize.times(new Point(columns, rows));
    Point center = cornerOf(index).plus(size.half());
    return boxes.rectangle(labels, center, size, 0, layer.position());
  }

  private int runAt(int index, int most) {
    int length = 0;
    while (length < most && whole.get(index + length)) {
      length++;
    }
    return length;
  }

  private Point cornerOf(int index) {
    int column = area.x() + index % area.width();
    int row = area.y() + index / area.width();
    return new Point(column, row).times(cellSize).plus(layer.style().offset());
  }
}
