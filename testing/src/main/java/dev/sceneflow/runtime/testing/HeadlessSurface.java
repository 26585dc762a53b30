package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import dev.sceneflow.runtime.internal.canvas.FontFile;
import dev.sceneflow.runtime.internal.canvas.ImageFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A surface that keeps a list in place of a picture. */
final class HeadlessSurface implements Surface {
  private final List<Drawn> drawn = new ArrayList<>();
  private @Nullable RecordingCanvas canvas;

  List<Drawn> drawn() {
    return List.copyOf(drawn);
  }

  @Override
  public void beginPicture() {
    drawn.clear();
  }

  @Override
  public Canvas beginScene(Viewport viewport) {
    canvas = new RecordingCanvas(viewport, drawn);
    return canvas;
  }

  @Override
  public void endScene() {
    requireNonNull(canvas).close();
  }

  // With no pixels there is nothing to mix, so a two-image effect lists the new scene alone.

  @Override
  public void takeSnapshot() {}

  @Override
  public void blend(Blend blend, float progress) {}

  @Override
  public void dropSnapshot() {}

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) throws IOException {
    ImageFile image = ImageFile.check(file);
    return new CanvasImage(name, image.width(), image.height(), /* crisp= */ false);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    return new CanvasImage(name, width, height, /* crisp= */ true);
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) throws IOException {
    FontFile.check(file);
    return new CanvasFont(name, file);
  }
}
