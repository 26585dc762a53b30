package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.spi.Registry;
import java.lang.reflect.Proxy;

/** A surface for scenes that draw nothing, so that only the director is measured. */
class BlankSurface implements Surface {
  static final float FRAME_SECONDS = 1 / 60f;

  private final Canvas canvas =
      (Canvas)
          Proxy.newProxyInstance(
              Canvas.class.getClassLoader(),
              new Class<?>[] {Canvas.class},
              (proxy, method, arguments) -> {
                throw new UnsupportedOperationException(method.getName());
              });

  /** Starts a game on such a surface, and shows its first scene. */
  static Director play(Registry registry) {
    return play(registry, new BlankSurface());
  }

  static Director play(Registry registry, Surface surface) {
    Director director = Director.start(registry, surface, GameOptions.defaults());
    director.resize(1280, 720, 1);
    director.frame(FRAME_SECONDS);
    return director;
  }

  @Override
  public void beginPicture() {}

  @Override
  public Canvas beginScene(Viewport viewport) {
    return canvas;
  }

  @Override
  public void endScene() {}

  @Override
  public void takeSnapshot() {}

  @Override
  public void blend(Blend blend, float progress) {}

  @Override
  public void dropSnapshot() {}

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) {
    throw new UnsupportedOperationException(name);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    throw new UnsupportedOperationException(name);
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) {
    throw new UnsupportedOperationException(name);
  }
}
