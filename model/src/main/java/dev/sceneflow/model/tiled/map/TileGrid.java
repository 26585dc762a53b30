package dev.sceneflow.model.tiled.map;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a tile layer. Each is a global tile id, under four bits that flip it, or 0 if it is
 * empty.
 */
public final class TileGrid implements MapLayer.Content {
  public static final int FLIPPED_X = 1 << 31;
  public static final int FLIPPED_Y = 1 << 30;

  /** Swaps x and y, before the other two. */
  public static final int FLIPPED_DIAGONALLY = 1 << 29;

  /** The bits of a cell that are the id. */
  public static final int ID = (1 << 28) - 1;

  private final Region area;
  private final int[] cells;

  TileGrid(Region area, int[] cells) {
    this.area = area;
    this.cells = cells;
  }

  /** The columns and rows outside which all is empty. An infinite map's may start below 0. */
  public Region area() {
    return area;
  }

  public int cell(int column, int row) {
    long x = (long) column - area.x();
    long y = (long) row - area.y();
    return x < 0 || y < 0 || x >= area.width() || y >= area.height()
        ? 0
        : cells[(int) (y * area.width() + x)];
  }

  /** The ids that it uses, each once. */
  public int[] ids() {
    BitSet used = new BitSet();
    for (int cell : cells) {
      used.set(cell & ID);
    }
    used.clear(0);
    return used.stream().toArray();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TileGrid grid
        && area.equals(grid.area)
        && Arrays.equals(cells, grid.cells);
  }

  @Override
  public int hashCode() {
    return area.hashCode();
  }
}
