package dev.sceneflow.runtime.internal.tiled;

import dev.sceneflow.model.tiled.map.Region;
import dev.sceneflow.model.tiled.map.TileGrid;
import dev.sceneflow.model.tiled.map.TiledMap;
import dev.sceneflow.model.tiled.map.Tileset;
import dev.sceneflow.runtime.graphics.Canvas;
import java.util.List;

/** A tile that is ready to be drawn. */
final class TileSprite {
  private final Tileset tileset;
  private final Cutout still;
  private final List<Frame> frames;

  TileSprite(Tileset tileset, Cutout still, List<Frame> frames) {
    this.tileset = tileset;
    this.still = still;
    this.frames = frames;
  }

  float widthIn(TiledMap map) {
    return tileset.fitsGrid() ? map.tileWidth() : still.part().width();
  }

  float heightIn(TiledMap map) {
    return tileset.fitsGrid() ? map.tileHeight() : still.part().height();
  }

  /** The most that its tileset's offset moves it, when it is drawn at this size. */
  float shift(float width, float height) {
    return (float)
        Math.max(
            Math.abs(tileset.offset().x() * width / still.part().width()),
            Math.abs(tileset.offset().y() * height / still.part().height()));
  }

  /** Draws it in a box, just where {@code PlacedTile.shown} puts its collision shapes. */
  void draw(
      Canvas canvas, MapView view, int flips, float left, float top, float width, float height) {
    Cutout cutout = at(view.millis);
    Region part = cutout.part();
    float scaleX = width / part.width();
    float scaleY = height / part.height();
    if (tileset.keepsAspect()) {
      scaleX = Math.min(scaleX, scaleY);
      scaleY = scaleX;
    }
    float centerX = left + width / 2 + (float) tileset.offset().x() * scaleX;
    float centerY = top + height / 2 + (float) tileset.offset().y() * scaleY;
    float shownWidth = tileset.keepsAspect() ? part.width() * scaleX : width;
    float shownHeight = tileset.keepsAspect() ? part.height() * scaleY : height;
    if (flips == 0) {
      cutout.draw(canvas, view, centerX, centerY, shownWidth, shownHeight);
      return;
    }
    boolean diagonal = (flips & TileGrid.FLIPPED_DIAGONALLY) != 0;
    float toStand = diagonal ? (height - width) / 2 : 0;
    canvas
        .save()
        .translate(centerX + toStand, centerY + toStand)
        .scale(
            (flips & TileGrid.FLIPPED_X) == 0 ? 1 : -1, (flips & TileGrid.FLIPPED_Y) == 0 ? 1 : -1);
    if (diagonal) {
      canvas.rotate((float) (Math.PI / 2)).scale(1, -1);
    }
    cutout.draw(canvas, view, 0, 0, shownWidth, shownHeight);
    canvas.restore();
  }

  private Cutout at(long millis) {
    if (frames.isEmpty()) {
      return still;
    }
    long inLoop = Math.floorMod(millis, frames.get(frames.size() - 1).end());
    int index = 0;
    while (frames.get(index).end() <= inLoop) {
      index++;
    }
    return frames.get(index).cutout();
  }

  /** A step of an animation, which lasts until {@code end} milliseconds into the loop. */
  record Frame(Cutout cutout, long end) {}
}
