package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.PropertyMap;
import org.joml.Vector3fc;

/** A tile layer of a definition's map. */
final class LoadedTileLayer implements TileMap.TileLayer {
  private final MapLayer layer;
  private final TileGrid grid;
  private final PropertyMap properties;
  private final Vector3fc offset;

  LoadedTileLayer(MapLayer layer, TileGrid grid, PropertyMap properties) {
    this.layer = layer;
    this.grid = grid;
    this.properties = properties;
    offset = LoadedMapObject.vector(layer.style().offset());
  }

  @Override
  public String name() {
    return layer.name();
  }

  @Override
  public boolean isVisible() {
    return layer.style().visible();
  }

  @Override
  public float opacity() {
    return (float) layer.style().opacity();
  }

  @Override
  public Vector3fc offset() {
    return offset;
  }

  @Override
  public PropertyMap properties() {
    return properties;
  }

  @Override
  public int tileId(int column, int row) {
    return grid.cell(column, row) & TileGrid.ID;
  }

  @Override
  public int flips(int column, int row) {
    return grid.cell(column, row) & ~TileGrid.ID;
  }

  @Override
  public String toString() {
    return "layer " + Spelling.quote(name());
  }
}
