package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * A window's surface that takes one picture of each scene. All other frames are drawn beside the
 * window: the scenes' code runs the same, and a software renderer has no pixels to fill.
 */
final class Photographer implements Surface {
  /** Long enough for what a scene fades in by itself. */
  private static final Duration POSE = Duration.ofMillis(900);

  private final Surface window;
  private final StoryboardWindows.Opened storyboard;
  private boolean exposing;

  Photographer(StoryboardWindows.Opened storyboard) {
    this.window = storyboard.surface();
    this.storyboard = storyboard;
  }

  /** Takes a picture of the top scene, unless it has one. */
  void visit(SceneInfo scene, Stepper game) {
    if (storyboard.hasPictureOf(scene)) {
      return;
    }
    game.advance(POSE);
    exposing = true;
    try {
      game.step(Stepper.FRAME_NANOS);
    } finally {
      exposing = false;
    }
    // If it threw meanwhile, what is on the screen is the failure scene.
    if (game.access().top().filter(top -> top.info().equals(scene)).isPresent()) {
      storyboard.takePictureOf(scene);
    }
  }

  @Override
  public void beginPicture() {
    window.beginPicture();
  }

  @Override
  public Canvas beginScene(Viewport wanted) {
    float x = wanted.x() + (exposing ? 0 : Stepper.WIDTH);
    return window.beginScene(
        new Viewport(x, wanted.y(), wanted.scale(), wanted.width(), wanted.height()));
  }

  @Override
  public void endScene() {
    window.endScene();
  }

  @Override
  public void takeSnapshot() {
    window.takeSnapshot();
  }

  @Override
  public void blend(Blend blend, float progress) {
    window.blend(blend, progress);
  }

  @Override
  public void dropSnapshot() {
    window.dropSnapshot();
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) throws IOException {
    return window.decodeImage(name, file);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    return window.createImage(name, width, height, pixels);
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) throws IOException {
    return window.decodeFont(name, file);
  }

  @Override
  public Optional<LeakProbe> leakProbe() {
    return window.leakProbe();
  }
}
