package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;

/** A surface for scenes that draw images, each of which it takes to be 512 pixels square. */
final class CountingSurface extends BlankSurface {
  private final CountingCanvas canvas = new CountingCanvas();

  @Override
  public Canvas beginScene(Viewport viewport) {
    canvas.open(viewport.width(), viewport.height());
    return canvas;
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) {
    return new CanvasImage(name, 512, 512, /* crisp= */ false);
  }

  /** Fails a run that measured no drawing. */
  void requireImages() {
    if (canvas.images == 0) {
      throw new IllegalStateException("Nothing was drawn.");
    }
  }
}
