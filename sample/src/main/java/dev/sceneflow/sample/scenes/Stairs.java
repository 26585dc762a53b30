package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.sample.ui.Theme;

/** Shown on the way into the crypt, while that is painted. It leaves by itself. */
@Scene
public final class Stairs {
  private static final int STEPS = 8;

  Stairs() {}

  @OnRender
  void render(Canvas canvas, Loading loading) {
    canvas.clear(Theme.INK);
    for (int i = 0; i < STEPS; i++) {
      canvas.color(i < loading.progress() * STEPS ? Theme.EMBER : Theme.EDGE);
      canvas.rect(320 + 40f * i, 180 + 18f * i, 40, 9);
    }
    canvas.color(Theme.TEXT).textSize(24).align(Align.CENTER);
    canvas.text("The key turns. Steps lead down into the dark.", Theme.WIDTH / 2f, 370);
  }
}
