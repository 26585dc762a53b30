package dev.sceneflow.runtime.tiled;

import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.internal.tiled.MapPainter;
import dev.sceneflow.runtime.world.SceneState;

/**
 * Draws a visit's Tiled map on a canvas, with the map's origin at the canvas's. Translate and scale
 * the canvas for a camera: only what is then in view is drawn.
 *
 * <p>It draws tile layers, image layers and tile objects. An object is drawn where its entity is,
 * and not once that has been removed.
 */
public interface TilePainter {
  /**
   * Loads the images that the map uses into {@code scope}. Call it in {@code @OnPrepare}, or later.
   *
   * @throws IllegalArgumentException if the place is no Tiled map
   * @throws UnsupportedOperationException if the map is not orthogonal
   * @throws dev.sceneflow.runtime.AssetException if an image of a visible layer is missing or
   *     corrupt
   */
  static TilePainter load(SceneScope scope, SceneState state) {
    return new MapPainter(scope, state);
  }

  /** Blends pixels from now on, for art that is not pixel art. At first they are sharp squares. */
  TilePainter smooth();

  /** Moves the animated tiles on. */
  void update(float seconds);

  /** Draws the visible layers, from the bottom up. */
  void draw(Canvas canvas);

  /**
   * Draws the layer of this name even if it is hidden, or the visible layers in the group of this
   * name.
   *
   * @return whether the map has such a layer or group, as not every map of a scene need
   */
  boolean draw(Canvas canvas, String layer);
}
