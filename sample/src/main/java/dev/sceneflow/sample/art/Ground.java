package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.Polygon;
import java.util.List;

/** Paints each walkable surface by its type, and forest or rock where there is none. */
final class Ground {
  private static final int WALL_HEIGHT = 12;
  private static final int PINE_SHADE = 0x12302C;

  private final boolean isIndoors;
  private final Pixels pixels;

  /** For each pixel, the type of the last surface that holds it, or "" for none. */
  private final String[][] types;

  Ground(Definition place, Pixels pixels) {

    this.isIndoors = place.properties().getBoolean("indoors", false);
    this.pixels = pixels;
    types = new String[pixels.height][pixels.width];
    for (int y = 0; y < pixels.height; y++) {
      for (int x = 0; x < pixels.width; x++) {
        types[y][x] = survey(place.walkableSurfaces(), x, y);
      }
    }
  }

  void paintRow(int y) {
    for (int x = 0; x < pixels.width; x++) {
      pixels.set(x, y, isIndoors ? crypt(x, y) : land(x, y));
    }
  }

  /** Plants from the top down, so that near trees cover far ones, and none hides a path. */
  void plantForest() {
    for (int row = 0; !isIndoors && row < pixels.height + 24; row += 11) {
      for (int column = row % 2 * 8; column < pixels.width + 8; column += 16) {
        int x = column + (int) (Pixels.noise(column, row) * 8) - 4;
        int y = row + (int) (Pixels.noise(row, column) * 6);
        if (!isOpen(x - 4, y + 1)
            && !isOpen(x + 4, y + 1)
            && !isOpen(x, y - 8)
            && !isOpen(x, y - 16)) {
          paintPine(x, y);
        }
      }
    }
  }

  private int land(int x, int y) {
    float grain = Pixels.noise(x, y);
    // Looking a little to one side frays the edges of roads and meadows.
    int fray = (int) (Pixels.noise(x / 2, y / 2) * 4) - 2;
    double patches =
        0.5 + 0.25 * Math.sin(x / 17.0 + Math.sin(y / 9.0)) + 0.25 * Math.sin(y / 11.0);
    float patch = Pixels.dither(patches, 3, x, y);
    return switch (typeAt(x + fray, y - fray)) {
      case "road" -> grain > 0.96f ? 0x97784F : Pixels.mix(0xB8976A, 0xC4A574, patch);
      case "paving" -> tile(x, y, 6, 4, 0xA59C9C, 0x837A82);
      case "" -> Pixels.mix(0x234A38, 0x2B563E, patch);
      default -> {
        if (grain > 0.996f) {
          yield x % 2 == 0 ? 0xF7E59A : 0xF2B0C8;
        }
        boolean isTuft = Pixels.noise(x, y / 2) > 0.975f;
        yield isTuft ? 0x7DBB66 : Pixels.mix(0x4E8F4F, 0x5FA057, patch);
      }
    };
  }

  private int crypt(int x, int y) {
    if (isOpen(x, y)) {
      boolean isCarpet = typeAt(x, y).equals("carpet");
      int floor = isCarpet ? 0x9A3448 : tile(x, y, 10, 10, 0x77738F, 0x5C5875);
      return isOpen(x, y - 3) ? floor : Pixels.mix(floor, 0x1A1423, 0.4f);
    }
    for (int below = 1; below <= WALL_HEIGHT; below++) {
      if (isOpen(x, y + below)) {
        return below == WALL_HEIGHT ? 0x8A82A8 : tile(x, y, 8, 4, 0x584E7A, 0x372F52);
      }
    }
    boolean isRim = isOpen(x - 2, y) || isOpen(x + 2, y) || isOpen(x, y - 2);
    return isRim ? 0x584E7A : Pixels.noise(x / 2, y / 2) > 0.93f ? 0x282040 : 0x1E1830;
  }

  private static int tile(int x, int y, int width, int height, int stone, int mortar) {
    int shifted = x + y / height % 2 * width / 2;
    return shifted % width == 0 || y % height == 0
        ? mortar
        : Pixels.mix(stone, mortar, 0.5f * Pixels.noise(shifted / width, y / height));
  }

  private void paintPine(int x, int foot) {
    int needles = Pixels.mix(0x2A6B52, 0x4C9455, Pixels.noise(x, foot));
    pixels.oval(x + 1, foot, 7, 2, PINE_SHADE, 0.5f);
    pixels.fill(x - 1, foot - 3, 3, 4, 0x4A3228);
    for (int row = 0; row < 18; row++) {
      // Three tiers of six rows, each wider than the last and shaded by it.
      int half = row / 6 * 3 / 2 + row % 6 * 4 / 5;
      int lit = Pixels.mix(needles, PINE_SHADE, row / 60f + (row > 5 && row % 6 == 0 ? 0.3f : 0));
      int y = foot - 20 + row;
      pixels.fill(x - half - 1, y, 2 * half + 3, 2, PINE_SHADE);
      pixels.fill(x - half, y, half + 1, 1, lit);
      pixels.fill(x + 1, y, half, 1, Pixels.mix(lit, PINE_SHADE, 0.35f));
    }
  }

  private boolean isOpen(int x, int y) {
    return !typeAt(x, y).isEmpty();
  }

  /** Beyond the screen, the ground goes on as it is at the edge. */
  private String typeAt(int x, int y) {
    int row = Math.max(0, Math.min(pixels.height - 1, y));
    return types[row][Math.max(0, Math.min(pixels.width - 1, x))];
  }

  private static String survey(List<Polygon> surfaces, int x, int y) {
    for (int i = surfaces.size() - 1; i >= 0; i--) {
      if (surfaces.get(i).contains((x + 0.5f) / Backdrop.UNIT, (y + 0.5f) / Backdrop.UNIT)) {
        return surfaces.get(i).type();
      }
    }
    return "";
  }
}
