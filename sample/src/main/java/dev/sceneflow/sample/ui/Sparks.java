package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.node.Node;

/** A node that paints itself: sparks that drift up from the bottom of the screen, and go out. */
public final class Sparks extends Node {
  private static final int COUNT = 36;

  /** Its multiples spread evenly, and in no visible order. */
  private static final double GOLDEN_RATIO = 0.618034;

  private double time;

  /** Lets them rise. */
  public void update(float seconds) {
    time += seconds;
  }

  @Override
  protected void paint(Canvas canvas) {
    for (int i = 0; i < COUNT; i++) {
      float age = (float) ((time / (6 + i % 5) + i * GOLDEN_RATIO) % 1);
      float x = (float) (Theme.WIDTH * (i + 0.5) / COUNT + 18 * Math.sin(i + 7 * age));
      float y = Theme.HEIGHT * (1 - 0.7f * age);
      canvas.color(Theme.EMBER.withAlpha(1 - age)).rect(x, y, Theme.ZOOM, Theme.ZOOM);
    }
  }
}
