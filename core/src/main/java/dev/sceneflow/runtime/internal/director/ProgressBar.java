package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.LoadingIndicator;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;

/**
 * The built-in loading indicator: a bar, with a moving light so that it looks alive when no
 * progress is reported.
 */
final class ProgressBar implements LoadingIndicator {
  private static final float FADE_IN_SECONDS = 0.25f;

  @Override
  public void draw(Canvas canvas, float progress, float seconds) {
    float width = canvas.width() / 3;
    float height = canvas.height() / 120;
    float light = width / 6;
    float sweep = (1 - (float) Math.cos(seconds * Math.PI)) / 2;
    canvas
        .translate(width, canvas.height() * 0.85f)
        .opacity(Math.min(1, seconds / FADE_IN_SECONDS));
    canvas.color(Color.rgb(0x30343C)).rect(0, 0, width, height, height / 2);
    canvas.color(Color.rgb(0x6A7180)).rect(sweep * (width - light), 0, light, height, height / 2);
    canvas.color(Color.WHITE).rect(0, 0, width * progress, height, height / 2);
  }
}
