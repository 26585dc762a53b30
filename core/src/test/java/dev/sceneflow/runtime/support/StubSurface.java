package dev.sceneflow.runtime.support;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;

/** A surface that draws nothing, and notes effects and assets in a script. */
public final class StubSurface implements Surface {
  private static final int SLICES = 3;

  private final Script script;
  private final PenCanvas canvas = new Blank();

  public Runnable onPicture = () -> {};

  public StubSurface(Script script) {
    this.script = script;
  }

  @Override
  public void beginPicture() {
    onPicture.run();
  }

  @Override
  public Canvas beginScene(Viewport viewport) {
    canvas.open(viewport.width(), viewport.height());
    return canvas;
  }

  @Override
  public void endScene() {
    canvas.close();
  }

  @Override
  public void takeSnapshot() {
    script.note("snapshot");
  }

  @Override
  public void blend(Blend blend, float progress) {
    script.note(
        blend.effect() + (blend.reversed() ? " reversed " : " ") + Math.round(progress * 100));
  }

  @Override
  public void dropSnapshot() {
    script.note("drop");
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) {
    return createImage(name, 1, 1, new int[1]);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    return asset(new Named(name, width, height));
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) {
    return asset(new Named(name, 0, 0));
  }

  private <T> Asset<T> asset(T value) {
    script.note("decode" + where());
    return new Asset<>() {
      private int uploaded;

      @Override
      public T value() {
        return value;
      }

      @Override
      public boolean upload() {
        if (++uploaded == SLICES) {
          script.note("uploaded" + where());
        }
        return uploaded == SLICES;
      }

      @Override
      public void free() {
        script.note("free" + where());
      }
    };
  }

  private static String where() {
    return Thread.currentThread().getName().equals("sceneflow-worker") ? " on a worker" : "";
  }

  private record Named(String name, int width, int height) implements Image, Font {}

  private final class Blank extends BlankCanvas {
    @Override
    protected void drawClear(Color color) {
      script.note("clear " + (color.argb() >>> 24));
    }
  }
}
