package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tiles that are cut from one sheet, or that each have an image.
 *
 * @param offset how far its tiles are drawn from where they stand
 * @param alignment where the origin of a tile object is, in parts of its size, if the tileset says
 * @param fitsGrid whether a layer draws its tiles at the size of the map's cells
 * @param keepsAspect whether a tile that is drawn at another size keeps its proportions
 * @param described the tiles of which the file says something, by id
 */
public record Tileset(
    @Nullable Sheet sheet,
    Point offset,
    @Nullable Point alignment,
    boolean fitsGrid,
    boolean keepsAspect,
    Map<Integer, Tile> described) {

  /** Stands in for one that could not be read. */
  static final Tileset EMPTY = new Tileset(null, Point.ZERO, null, false, false, Map.of());

  public Tile tile(int id) {
    return described.getOrDefault(id, Tile.PLAIN);
  }

  /** A tile's width and height. */
  public Point sizeOf(int id) {
    Region part = tile(id).part();
    return sheet != null
        ? new Point(sheet.tileWidth(), sheet.tileHeight())
        : new Point(part.width(), part.height());
  }

  /** An image with tiles in rows. */
  public record Sheet(
      ImageReference image, int tileWidth, int tileHeight, int margin, int spacing) {
    /** Where a tile is in an image of this size, which may have changed since Tiled saw it. */
    public Region partOf(int id, int width, int height) {
      int columns = (width - margin + spacing) / (tileWidth + spacing);
      int rows = (height - margin + spacing) / (tileHeight + spacing);
      return columns <= 0 || id / columns >= rows
          ? Region.EMPTY
          : new Region(
              margin + id % columns * (tileWidth + spacing),
              margin + id / columns * (tileHeight + spacing),
              tileWidth,
              tileHeight);
    }
  }

  /**
   * What a tileset says of one tile.
   *
   * @param own its properties without the defaults of its class
   * @param image its own, if the tileset has no sheet
   * @param part the part of that image
   * @param shapes what Tiled's collision editor drew on it, from its top left
   */
  public record Tile(
      String type,
      Value own,
      Value properties,
      @Nullable ImageReference image,
      Region part,
      List<Frame> frames,
      List<MapObject> shapes) {
    static final Tile PLAIN =
        new Tile(
            "", PropertyReader.NONE, PropertyReader.NONE, null, Region.EMPTY, List.of(), List.of());
  }

  /** A step of an animation. */
  public record Frame(int id, int millis) {}
}
