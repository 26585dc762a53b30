package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.world.Definition;

/** Paints all of a place that never moves, from the same definition that the hero walks on. */
public final class Backdrop {
  /** Pixels of art in one unit of a definition. */
  public static final int UNIT = 10;

  private Backdrop() {}

  /** Paints {@code place}, and reports each row of its two slow passes to {@code progress}. */
  public static Image paint(Definition place, SceneScope scope, Progress progress) {
    Pixels pixels = new Pixels(Pixels.SCREEN_WIDTH, Pixels.SCREEN_HEIGHT);
    Ground ground = new Ground(place, pixels);
    Lighting lighting = new Lighting(place, pixels);
    int rows = pixels.height;
    for (int y = 0; y < rows && !progress.isCancelled(); y++) {
      ground.paintRow(y);
      progress.report(y + 1L, 2L * rows);
    }
    ground.plantForest();
    new Props(pixels).paint(place);
    for (int y = 0; y < rows && !progress.isCancelled(); y++) {
      lighting.lightRow(y);
      progress.report(rows + y + 1L, 2L * rows);
    }
    return pixels.toImage(scope);
  }

  /** Paints darkness, twice the screen's size, with a lantern's circle cut from its middle. */
  public static Image darkness(SceneScope scope) {
    Pixels pixels = new Pixels(2 * Pixels.SCREEN_WIDTH, 2 * Pixels.SCREEN_HEIGHT);
    for (int y = 0; y < pixels.height; y++) {
      for (int x = 0; x < pixels.width; x++) {
        int dx = x - Pixels.SCREEN_WIDTH;
        int dy = y - Pixels.SCREEN_HEIGHT;
        pixels.set(
            x, y, 0x0A0714, Pixels.dither((Math.sqrt(dx * dx + dy * dy) - 30) / 55, 6, x, y));
      }
    }
    return pixels.toImage(scope);
  }

  static int toPixels(float units) {
    return Math.round(units * UNIT);
  }
}
