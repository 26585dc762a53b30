package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.sample.ui.Theme;

/** A picture that is being painted. Colours are {@code 0xRRGGBB}, and the outside is ignored. */
final class Pixels {
  static final int SCREEN_WIDTH = Theme.WIDTH / Theme.ZOOM;
  static final int SCREEN_HEIGHT = Theme.HEIGHT / Theme.ZOOM;

  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

  final int width;
  final int height;
  private final int[] argb;

  Pixels(int width, int height) {
    this.width = width;
    this.height = height;
    argb = new int[width * height];
  }

  int get(int x, int y) {
    return argb[y * width + x] & 0xFFFFFF;
  }

  void set(int x, int y, int rgb) {
    set(x, y, rgb, 1);
  }

  void set(int x, int y, int rgb, float alpha) {
    if (has(x, y)) {
      argb[y * width + x] = Math.round(alpha * 255) << 24 | rgb;
    }
  }

  void tint(int x, int y, int rgb, float amount) {
    if (has(x, y)) {
      set(x, y, mix(get(x, y), rgb, amount));
    }
  }

  void fill(int left, int top, int columns, int rows, int rgb) {
    for (int y = top; y < top + rows; y++) {
      for (int x = left; x < left + columns; x++) {
        set(x, y, rgb);
      }
    }
  }

  void oval(int centerX, int centerY, int radiusX, int radiusY, int rgb, float amount) {
    for (int y = -radiusY; y <= radiusY; y++) {
      for (int x = -radiusX; x <= radiusX; x++) {
        if (Math.hypot(x / (radiusX + 0.4), y / (radiusY + 0.4)) <= 1) {
          tint(centerX + x, centerY + y, rgb, amount);
        }
      }
    }
  }

  /** Hands the picture to {@code scope}, which frees it with its scene. */
  Image toImage(SceneScope scope) {
    return scope.image(width, height, argb);
  }

  static int mix(int from, int to, float amount) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      mixed |= Math.round(start + (((to >> shift) & 0xFF) - start) * amount) << shift;
    }
    return mixed;
  }

  /** Rounds a value from 0 to 1 to one of a few steps, with a pattern of dots between them. */
  static float dither(double value, int steps, int x, int y) {
    double clamped = Math.max(0, Math.min(1, value));
    return (float) Math.floor(clamped * steps + BAYER[(y & 3) * 4 + (x & 3)] / 16.0) / steps;
  }

  /** A number from 0 to 1 that looks random, and is always the same for one point. */
  static float noise(int x, int y) {
    int hash = x * 0x2C1B3C6D + y * 0x297A2D39;
    hash = (hash ^ (hash >>> 15)) * 0x45D9F3B1;
    return ((hash ^ (hash >>> 13)) & 0xFFFF) / 65536f;
  }

  private boolean has(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
}
