package dev.sceneflow.sample.art;

import dev.sceneflow.runtime.world.Definition;
import dev.sceneflow.runtime.world.PlacedObject;
import java.util.List;
import org.joml.Vector3fc;

/** Casts the evening over a painted place, except in the warm pools around its lamps. */
final class Lighting {
  private static final int EVENING = 0x241A52;
  private static final int LAMPLIGHT = 0xFFC060;
  private static final double REACH = 42;

  private final List<Vector3fc> lamps;
  private final float gloom;
  private final Pixels pixels;

  Lighting(Definition place, Pixels pixels) {
    this.lamps =
        place.objects().stream()
            .filter(object -> object.type().equals("lamp") || object.type().equals("ember"))
            .map(PlacedObject::position)
            .toList();
    this.gloom = place.properties().getFloat("gloom");
    this.pixels = pixels;
  }

  void lightRow(int y) {
    for (int x = 0; x < pixels.width; x++) {
      double sum = 0;
      for (Vector3fc lamp : lamps) {
        double dx = x - lamp.x() * Backdrop.UNIT;
        double dy = (y + 5 - lamp.y() * Backdrop.UNIT) * 1.2;
        sum += Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy) / REACH);
      }
      float light = Pixels.dither(sum, 8, x, y);
      pixels.tint(x, y, EVENING, gloom * (1 - light));
      pixels.tint(x, y, LAMPLIGHT, 0.35f * light * light);
    }
  }
}
