package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.world.Box;
import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.PlacedObject;

/** Paints a place's solid boxes and its lamps, each by its type. */
final class Props {
  private static final int DARK = 0x1A1423;
  private static final int TIMBER = 0x5A3A2C;
  private static final int STONE = 0x8D88A0;
  private static final int FLAME = 0xFFE08A;

  private final Pixels pixels;

  Props(Pixels pixels) {
    this.pixels = pixels;
  }

  void paint(Definition place) {
    for (Box box : place.staticGeometry()) {
      int x = Backdrop.toPixels(box.center().x());
      int y = Backdrop.toPixels(box.center().y());
      int halfWidth = Backdrop.toPixels(box.size().x() / 2);
      int halfHeight = Backdrop.toPixels(box.size().y() / 2);
      switch (box.type()) {
        case "house" -> house(x, y - halfHeight, halfWidth, y + halfHeight, 0x4F6A9A);
        case "shop" -> shop(x, y - halfHeight, halfWidth, y + halfHeight);
        case "crypt" -> crypt(x, y - halfHeight, halfWidth, y + halfHeight);
        case "pond" -> pond(x, y, halfWidth + 1, halfHeight);
        case "hearth" -> hearth(x, y, halfWidth + 1, halfHeight);
        default -> rock(x, y, halfWidth + 1, halfHeight);
      }
    }
    for (PlacedObject object : place.objects()) {
      if (object.type().equals("lamp")) {
        lamp(Backdrop.toPixels(object.position().x()), Backdrop.toPixels(object.position().y()));
      }
    }
  }

  private void house(int x, int top, int half, int foot, int tiles) {
    int eaves = foot - 18;
    pixels.oval(x + 2, foot, half + 3, 3, DARK, 0.3f);
    pixels.fill(x - half, eaves, 2 * half, 18, TIMBER);
    pixels.fill(x - half + 2, eaves + 2, 2 * half - 4, 14, 0xE6D3AE);
    pixels.fill(x - 5, foot - 14, 10, 14, TIMBER);
    pixels.fill(x - 4, foot - 13, 8, 13, 0x8A5A3B);
    pixels.set(x + 2, foot - 6, FLAME);
    for (int windowX : new int[] {x - half + 6, x + half - 15}) {
      pixels.fill(windowX, foot - 13, 9, 8, TIMBER);
      pixels.fill(windowX + 1, foot - 12, 3, 6, FLAME);
      pixels.fill(windowX + 5, foot - 12, 3, 6, FLAME);
    }
    for (int y = top; y <= eaves; y++) {
      int reach = half + 3 - (eaves - y) / 3;
      for (int column = x - reach; column < x + reach; column++) {
        boolean isSeam = (eaves - y) % 4 == 0 || (column + (eaves - y) / 4 * 3) % 6 == 0;
        pixels.set(column, y, Pixels.mix(tiles, DARK, isSeam ? 0.35f : (y - top) / 150f));
      }
    }
    pixels.fill(x + half - 16, top - 4, 6, 9, STONE);
    pixels.fill(x + half - 17, top - 5, 8, 2, Pixels.mix(STONE, DARK, 0.4f));
  }

  private void shop(int x, int top, int half, int foot) {
    house(x, top, half, foot, 0xC2564A);
    pixels.fill(x - 4, foot - 13, 8, 13, FLAME);
    for (int stripe = -4; stripe < 4; stripe++) {
      pixels.fill(x + 3 * stripe, foot - 18, 3, 6, stripe % 2 == 0 ? 0xFFF6E0 : 0xE5484D);
    }
    pixels.oval(x, foot - 27, 6, 6, TIMBER, 1);
    pixels.oval(x, foot - 27, 4, 4, 0xFFD45E, 1);
    pixels.fill(x, foot - 29, 1, 5, 0xC9772C);
  }

  private void crypt(int x, int top, int half, int foot) {
    for (int y = top; y < foot; y++) {
      int reach = Math.min(half, 4 + 2 * (y - top));
      for (int column = x - reach; column < x + reach; column++) {
        boolean isMortar = y % 4 == 0 || (column + y / 4 * 4) % 8 == 0;
        pixels.set(column, y, Pixels.mix(STONE, DARK, isMortar ? 0.5f : 0.15f));
      }
    }
    pixels.oval(x, foot - 13, 8, 7, DARK, 1);
    pixels.fill(x - 8, foot - 13, 17, 13, DARK);
    for (int bar = -6; bar <= 6; bar += 3) {
      pixels.fill(x + bar, foot - 17, 1, 17, 0x565B73);
    }
    pixels.fill(x - 2, foot - 10, 5, 4, 0xFFD45E);
  }

  private void pond(int x, int y, int radiusX, int radiusY) {
    pixels.oval(x, y, radiusX + 2, radiusY + 2, 0xB8A878, 1);
    pixels.oval(x, y, radiusX, radiusY, 0x4F94B8, 1);
    pixels.oval(x, y + 1, radiusX - 4, radiusY - 4, 0x3D78A8, 1);
    for (int ripple = 0; ripple < 9; ripple++) {
      int dx = (int) ((Pixels.noise(ripple, x) - 0.5f) * 1.3f * radiusX);
      int dy = (int) ((Pixels.noise(y, ripple) - 0.5f) * 1.2f * radiusY);
      pixels.fill(x + dx - 2, y + dy, 4, 1, 0x9AD4E4);
    }
  }

  private void hearth(int x, int y, int radiusX, int radiusY) {
    pixels.oval(x, y + 2, radiusX, radiusY, 0x565B73, 1);
    pixels.oval(x, y - 1, radiusX, radiusY, 0xC4BFD0, 1);
    pixels.oval(x, y - 1, radiusX - 3, radiusY - 2, 0x2E2838, 1);
    pixels.fill(x - 4, y - 2, 9, 2, TIMBER);
    pixels.fill(x - 1, y - 4, 2, 6, 0x8A5A3B);
  }

  private void rock(int x, int y, int radiusX, int radiusY) {
    pixels.oval(x + 1, y + 3, radiusX + 1, radiusY - 1, DARK, 0.3f);
    pixels.oval(x, y, radiusX, radiusY, 0x666680, 1);
    pixels.oval(x - 1, y - 2, radiusX - 2, radiusY - 2, 0x9A98B0, 1);
  }

  private void lamp(int x, int foot) {
    pixels.fill(x, foot - 8, 1, 8, DARK);
    pixels.fill(x - 2, foot - 14, 5, 6, DARK);
    pixels.fill(x - 1, foot - 13, 3, 4, FLAME);
  }
}
