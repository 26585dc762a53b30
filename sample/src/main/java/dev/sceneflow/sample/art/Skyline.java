package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.sample.ui.Theme;

/** The valley at three times of day, which menus stand in front of. */
public enum Skyline {
  DUSK(0x1D1740, 0x7A3A6B, 0xF59A5B),
  NIGHT(0x1C0A14, 0x3A1226, 0x7A2438),
  DAWN(0x2B4F8F, 0x7E74B0, 0xFFCF8A);

  private static final int HORIZON = 125;
  private static final int SHADOW = 0x120D22;

  private final int zenith;
  private final int haze;
  private final int glow;

  Skyline(int zenith, int haze, int glow) {
    this.zenith = zenith;
    this.haze = haze;
    this.glow = glow;
  }

  /** Paints the valley, and adds it to the root of {@code scope}. */
  public void show(SceneScope scope) {
    Pixels pixels = new Pixels(Pixels.SCREEN_WIDTH, Pixels.SCREEN_HEIGHT);
    paintSky(pixels);
    for (int x = 0; x < pixels.width; x++) {
      double peaks = 14 * Math.abs(Math.sin(x / 37.0 + 0.4)) + 7 * Math.abs(Math.sin(x / 15.0));
      int ridge = (int) (98 + peaks);
      pixels.fill(x, ridge, 1, pixels.height - ridge, Pixels.mix(haze, SHADOW, 0.2f));
    }
    paintTower(pixels, 268, 82, Pixels.mix(haze, SHADOW, 0.55f));
    paintForest(pixels, 136, 9, Pixels.mix(haze, SHADOW, 0.55f));
    paintForest(pixels, 153, 14, Pixels.mix(haze, SHADOW, 0.8f));
    paintForest(pixels, 174, 22, SHADOW);
    scope.root().add(new ImageNode(pixels.toImage(scope))).scale(Theme.ZOOM, Theme.ZOOM);
  }

  private void paintSky(Pixels pixels) {
    for (int y = 0; y < pixels.height; y++) {
      for (int x = 0; x < pixels.width; x++) {
        float low = Pixels.dither(Math.pow((double) y / HORIZON, 1.8), 14, x, y) * 2;
        pixels.set(x, y, low < 1 ? Pixels.mix(zenith, haze, low) : Pixels.mix(haze, glow, low - 1));
        if (this != DAWN && y > 6 && Pixels.noise(x, y) > 0.996f + y / 20_000f) {
          pixels.tint(x, y, 0xFFF6E0, 0.3f + 0.6f * Pixels.noise(y, x));
        }
      }
    }
    int sunY = this == DAWN ? 98 : 38;
    pixels.oval(48, sunY, 19, 19, 0xFFF0C8, 0.07f);
    pixels.oval(48, sunY, 14, 14, 0xFFF0C8, 0.12f);
    pixels.oval(48, sunY, 10, 10, this == NIGHT ? 0xC9545A : 0xFFF0C8, 1);
  }

  private void paintTower(Pixels pixels, int x, int top, int stone) {
    pixels.fill(x - 7, top + 6, 15, 60, stone);
    pixels.fill(x - 9, top + 2, 19, 5, stone);
    for (int merlon = -9; merlon <= 7; merlon += 4) {
      pixels.fill(x + merlon, top - 1, 3, 3, stone);
    }
    if (this != NIGHT) {
      pixels.oval(x, top + 15, 5, 6, 0xFF9A3C, 0.2f);
      pixels.fill(x - 1, top + 12, 3, 6, 0xFFC45E);
    }
  }

  private static void paintForest(Pixels pixels, int level, int treeHeight, int rgb) {
    for (int x = 0; x < pixels.width; x++) {
      int ground = (int) (level + 4 * Math.sin(x / 41.0 + level));
      pixels.fill(x, ground, 1, pixels.height - ground, rgb);
      if (Pixels.noise(x, level) < 2.2f / treeHeight) {
        int height = (int) (treeHeight * (0.6f + 0.6f * Pixels.noise(level, x)));
        for (int row = 0; row < height + 2; row++) {
          int half = row / 4 + row % 4 / 2;
          pixels.fill(x - half, ground - height + row, 2 * half + 1, 1, rgb);
        }
      }
    }
  }
}
