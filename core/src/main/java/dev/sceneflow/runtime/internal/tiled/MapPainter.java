package dev.sceneflow.runtime.internal.tiled;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.tiled.map.MapLayer;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.tiled.TilePainter;
import dev.sceneflow.runtime.world.SceneState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws one visit's map, a layer at a time. */
public final class MapPainter implements TilePainter {
  private final TiledMap map;
  private final List<PaintedLayer> layers = new ArrayList<>();
  private final List<PaintedLayer> visible;
  private final Map<String, Optional<List<PaintedLayer>>> byName = new HashMap<>();
  private final MapView view = new MapView();
  private final float[] edges = new float[4];
  private double seconds;

  public MapPainter(SceneScope scope, SceneState state) {
    if (!(state.definition().tileMap().orElse(null) instanceof LoadedTileMap tiles)) {
      throw new IllegalArgumentException(
          state.definition()
              + " is no Tiled map. Ask the definition's tileMap() before you paint it.");
    }
    map = tiles.map;
    if (!map.isOrthogonal()) {
      throw new UnsupportedOperationException(
          "Drawing is not supported for "
              + tiles.file
              + ", whose orientation is "
              + Spelling.quote(map.orientation())
              + ". Draw it from its layers, or with your engine's renderer.");
    }
    Artwork art = new Artwork(scope, tiles);
    for (MapLayer layer : map.layers()) {
      LayerPainter painter;
      try {
        painter = painterOf(layer, tiles, state, art);
      } catch (AssetException e) {
        if (layer.style().visible()) {
          throw e;
        }
        // A hidden layer is often for the editor alone, and its image not shipped.
        painter =
            (canvas, unused) -> {
              throw e;
            };
      }
      layers.add(new PaintedLayer(layer, new Color(layer.style().tint()), painter));
    }
    visible = layers.stream().filter(PaintedLayer::isVisible).collect(toImmutableList());
  }

  @Override
  public TilePainter smooth() {
    view.smooth = true;
    return this;
  }

  @Override
  public void update(float elapsed) {
    seconds += elapsed;
    view.millis = Math.round(seconds * 1000);
  }

  @Override
  public void draw(Canvas canvas) {
    drawAll(canvas, visible);
  }

  @Override
  public boolean draw(Canvas canvas, String layer) {
    if (!byName.containsKey(layer)) {
      byName.put(layer, named(layer));
    }
    Optional<List<PaintedLayer>> found = requireNonNull(byName.get(layer));
    drawAll(canvas, found.orElse(List.of()));
    return found.isPresent();
  }

  private static LayerPainter painterOf(
      MapLayer layer, LoadedTileMap tiles, SceneState state, Artwork art) {
    if (layer.content() instanceof TileGrid grid) {
      return new GridPainter(tiles.map, grid, art);
    }
    return layer.content() instanceof MapLayer.ObjectGroup group
        ? new ObjectPainter(group, layer.style().offset(), tiles, state, art)
        : new BackdropPainter((MapLayer.Backdrop) layer.content(), art);
  }

  private Optional<List<PaintedLayer>> named(String name) {
    List<PaintedLayer> all =
        layers.stream().filter(one -> one.layer().answersTo(name)).collect(toImmutableList());
    List<PaintedLayer> shown = new ArrayList<>(all);
    shown.removeIf(
        one -> !one.isVisible() && !Spelling.fold(one.layer().name()).equals(Spelling.fold(name)));
    return all.isEmpty() ? Optional.empty() : Optional.of(shown);
  }

  private void drawAll(Canvas canvas, List<PaintedLayer> chosen) {
    boolean knowsView = PenCanvas.findView(canvas, edges);
    double fromOriginX = knowsView ? (edges[0] + edges[2]) / 2 - map.parallaxOrigin().x() : 0;
    double fromOriginY = knowsView ? (edges[1] + edges[3]) / 2 - map.parallaxOrigin().y() : 0;
    for (int i = 0; i < chosen.size(); i++) {
      PaintedLayer painted = chosen.get(i);
      MapLayer.Style style = painted.layer().style();
      float x = (float) (style.offset().x() + (1 - style.parallax().x()) * fromOriginX);
      float y = (float) (style.offset().y() + (1 - style.parallax().y()) * fromOriginY);
      view.lookAt(edges[0] - x, edges[1] - y, edges[2] - x, edges[3] - y);
      canvas.save().translate(x, y).opacity((float) style.opacity());
      if (!painted.tint().equals(Color.WHITE)) {
        canvas.tint(painted.tint());
      }
      painted.painter().draw(canvas, view);
      canvas.restore();
    }
  }

  private record PaintedLayer(MapLayer layer, Color tint, LayerPainter painter) {
    boolean isVisible() {
      return layer.style().visible();
    }
  }
}
