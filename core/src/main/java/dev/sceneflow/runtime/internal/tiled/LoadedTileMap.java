package dev.sceneflow.runtime.internal.tiled;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.MapObject;
import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.tiled.TileMap;
import dev.sceneflow.runtime.world.Part;
import dev.sceneflow.runtime.world.PropertyMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** A definition's map. */
public final class LoadedTileMap implements TileMap {
  final String file;
  final TiledMap map;

  private final Region area;
  private final List<TileLayer> layers = new ArrayList<>();
  private final Map<Integer, TiledObject> byNumber = new HashMap<>();
  private final Map<String, TiledObject> byId = new LinkedHashMap<>();
  private final IdTable<Part> tiles;
  private final Part plainTile;
  private final Color background;

  /** {@code file} is what the map was read from: its resource, or a path on the disk. */
  public LoadedTileMap(
      String file, DefinitionFile.Tiles content, Function<Value, PropertyMap> properties) {
    this.file = file;
    map = content.map();
    background = new Color(map.background());
    Region chunks = Region.EMPTY;
    for (MapLayer layer : map.layers()) {
      if (layer.content() instanceof TileGrid grid) {
        layers.add(new LoadedTileLayer(layer, grid, properties.apply(layer.properties())));
        chunks = chunks.union(grid.area());
      }
      for (MapObject object : layer.objects()) {
        String id = requireNonNull(content.ids().get(object.number()));
        TiledObject found =
            LoadedMapObject.of(id, object, layer, properties.apply(object.properties()));
        byNumber.put(object.number(), found);
        byId.put(id, found);
      }
    }
    area = map.infinite() ? chunks : new Region(0, 0, map.columns(), map.rows());
    SortedMap<Integer, Part> described = new TreeMap<>();
    map.tilesets()
        .described()
        .forEach(
            (id, tile) ->
                described.put(
                    id, new TilePart("", tile.type(), properties.apply(tile.properties()))));
    tiles = new IdTable<>(described);
    plainTile = new TilePart("", "", properties.apply(Value.emptyObject(Position.START)));
  }

  @Override
  public String orientation() {
    return map.orientation();
  }

  @Override
  public int tileWidth() {
    return map.tileWidth();
  }

  @Override
  public int tileHeight() {
    return map.tileHeight();
  }

  @Override
  public int firstColumn() {
    return area.x();
  }

  @Override
  public int firstRow() {
    return area.y();
  }

  @Override
  public int columns() {
    return area.width();
  }

  @Override
  public int rows() {
    return area.height();
  }

  @Override
  public Color background() {
    return background;
  }

  @Override
  public List<TileLayer> layers() {
    return Collections.unmodifiableList(layers);
  }

  @Override
  public TileLayer layer(String name) {
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).name().equals(name)) {
        return layers.get(i);
      }
    }
    List<String> names = layers.stream().map(TileLayer::name).distinct().collect(toImmutableList());
    return layer(Spelling.same(name, names).orElseThrow(() -> missing("tile layer", name, names)));
  }

  @Override
  public Part tile(int id) {
    Part tile = tiles.get(id);
    return tile == null ? plainTile : tile;
  }

  @Override
  public TiledObject object(String id) {
    TiledObject found = byId.get(id);
    if (found == null) {
      throw missing("object", id, byId.keySet());
    }
    return found;
  }

  @Override
  public TiledObject object(int tiledId) {
    TiledObject found = byNumber.get(tiledId);
    if (found == null) {
      throw new NoSuchElementException(
          file + " has no object whose id in Tiled is " + tiledId + ".");
    }
    return found;
  }

  private NoSuchElementException missing(String noun, String name, Collection<String> names) {
    return new NoSuchElementException(
        file
            + " has no "
            + noun
            + " "
            + Spelling.quote(name)
            + "."
            + Spelling.suggest(name, names));
  }

  private record TilePart(String id, String type, PropertyMap properties) implements Part {}
}
