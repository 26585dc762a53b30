package dev.sceneflow.runtime.tiled;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.world.Part;
import dev.sceneflow.runtime.world.PlacedObject;
import dev.sceneflow.runtime.world.PropertyMap;
import java.util.List;
import org.joml.Vector3fc;

/** The grid and the tile layers of a place that was drawn in Tiled. Immutable. */
public interface TileMap {
  /** As the file has it: {@code "orthogonal"}, {@code "isometric"} and so on. */
  String orientation();

  /** A cell's width. */
  int tileWidth();

  /** A cell's height. */
  int tileHeight();

  /** 0, unless the map is infinite. That of an infinite map may be negative. */
  int firstColumn();

  /** 0, unless the map is infinite. */
  int firstRow();

  /** The map's width in cells. An infinite map reaches as far as its chunks do. */
  int columns();

  /** The map's height in cells. */
  int rows();

  /** The background colour, which is transparent if the map has none. */
  Color background();

  /** The tile layers from the bottom up, those in groups too. */
  List<TileLayer> layers();

  /**
   * The lowest tile layer of this name.
   *
   * @throws java.util.NoSuchElementException if there is none
   */
  TileLayer layer(String name);

  /**
   * The class and the properties that its tileset gives a tile, by {@link TileLayer#tileId}'s id.
   */
  Part tile(int id);

  /**
   * What Tiled shows of the object that an entity, a box or a trigger with this id was made from.
   *
   * @throws java.util.NoSuchElementException if there is none
   */
  TiledObject object(String id);

  /**
   * The object that has this id in Tiled, which is what a property of the type object holds.
   *
   * @throws java.util.NoSuchElementException if there is none
   */
  TiledObject object(int tiledId);

  /** A tile layer, with what its groups pass down. */
  interface TileLayer {
    /** Its own name, without those of its groups. */
    String name();

    /** Whether it is shown. */
    boolean isVisible();

    /** From 0 to 1. */
    float opacity();

    /** How far it is moved from the map's grid. */
    Vector3fc offset();

    /** The game's own data about it. */
    PropertyMap properties();

    /** The global id of the tile in a cell, or 0 if the cell is empty or outside the map. */
    int tileId(int column, int row);

    /**
     * The bits that flip that tile, as the file has them: 31 horizontally, 30 vertically and 29
     * diagonally. Bit 28 turns a hexagon.
     */
    int flips(int column, int row);
  }

  /** An object as it was drawn. Its id is that of its entity, box or trigger. */
  interface TiledObject extends PlacedObject {
    /** Its id in Tiled. */
    int tiledId();

    /** Its name, which others may have too. */
    String name();

    /** The name of its layer. */
    String layer();

    /** Its width and height before rotation. Those of a point, polygon or polyline are 0. */
    Vector3fc size();

    /** Its rotation, clockwise, in radians. */
    float angle();

    /** The points of a polygon or a polyline, such as a patrol's route, on the map. */
    List<Vector3fc> points();

    /** What a text object says. */
    String text();
  }
}
