package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import java.util.List;

/** Reads the tile layers of one map. */
final class GridReader {
  private static final int MAX_CELLS = 1 << 24;

  private final Allowance allowance =
      new Allowance(
          MAX_CELLS,
          "The tile layers of a map may span %d cells in all. Split this map, or erase tiles that lie far from the rest.");

  private final boolean infinite;

  GridReader(boolean infinite) {
    this.infinite = infinite;
  }

  TileGrid read(Element layer) throws FatalFault {
    Element data = layer.child("data").orElse(null);
    List<Element> chunks = data == null ? List.of() : data.children("chunk");
    if (data == null || (infinite && data.children().isEmpty() && isBlank(data.text()))) {
      // An infinite map's layer is so until something is drawn on it.
      return new TileGrid(Region.EMPTY, new int[0]);
    }
    if (!chunks.isEmpty()) {
      return joined(chunks, data);
    }
    Attributes given = new Attributes(layer);
    Region area = new Region(0, 0, given.positive("width"), given.positive("height"));
    allowance.spend(area.size(), layer.position());
    return new TileGrid(area, TileData.decode(data, data, area));
  }

  private static boolean isBlank(String text) {
    return text.chars().allMatch(c -> c <= ' ');
  }

  private TileGrid joined(List<Element> chunks, Element data) throws FatalFault {
    Region all = Region.EMPTY;
    long sum = 0;
    for (Element chunk : chunks) {
      Region area = areaOf(chunk);
      all = all.union(area);
      sum += Math.min(area.size(), MAX_CELLS);
    }
    allowance.spend(Math.max(all.size(), sum), data.position());
    int[] joined = new int[(int) all.size()];
    for (Element chunk : chunks) {
      Region area = areaOf(chunk);
      int[] cells = TileData.decode(chunk, data, area);
      for (int row = 0; row < area.height(); row++) {
        int to = (area.y() - all.y() + row) * all.width() + area.x() - all.x();
        System.arraycopy(cells, row * area.width(), joined, to, area.width());
      }
    }
    return new TileGrid(all, joined);
  }

  private static Region areaOf(Element chunk) throws FatalFault {
    Attributes given = new Attributes(chunk);
    return new Region(
        given.whole("x", 0),
        given.whole("y", 0),
        given.positive("width"),
        given.positive("height"));
  }
}
