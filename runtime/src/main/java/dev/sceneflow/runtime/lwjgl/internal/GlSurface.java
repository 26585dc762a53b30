package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.opengl.GL12C.GL_BGRA;
import static org.lwjgl.opengl.GL12C.GL_UNSIGNED_INT_8_8_8_8_REV;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import dev.sceneflow.runtime.internal.canvas.FontFile;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws straight into the window's back buffer. */
final class GlSurface implements Surface {
  private final NanoContext nano = new NanoContext();
  private final NanoCanvas canvas = new NanoCanvas(nano);
  private final EffectPlayer effects = new EffectPlayer();
  private final ImageDecoder decoder = new ImageDecoder(glGetInteger(GL_MAX_TEXTURE_SIZE));
  private final @Nullable LeakTracker leaks;
  private WindowMetrics metrics = WindowMetrics.EMPTY;
  private boolean hasNewPicture;
  private boolean untouched;
  private boolean aside;

  GlSurface(boolean trackLeaks) {
    leaks = trackLeaks ? new LeakTracker() : null;
  }

  void fit(WindowMetrics metrics) {
    this.metrics = metrics;
  }

  void drawAside(boolean aside) {
    this.aside = aside;
  }

  /** Returns whether a picture was begun since the last call. */
  boolean finishFrame() {
    boolean drawn = hasNewPicture;
    hasNewPicture = false;
    return drawn;
  }

  @Override
  public void beginPicture() {
    targetWindow();
    nano.forgetFreedFonts();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    hasNewPicture = true;
    untouched = true;
  }

  @Override
  public Canvas beginScene(Viewport viewport) {
    nano.requireGameThread();
    if (!untouched) {
      glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    untouched = false;
    int left = metrics.pixelX(viewport.x());
    int right = metrics.pixelX(viewport.x() + viewport.width() * viewport.scale());
    int top = metrics.pixelY(viewport.y());
    int bottom = metrics.pixelY(viewport.y() + viewport.height() * viewport.scale());
    nano.begin(
        aside ? left + metrics.pixelWidth() : left,
        metrics.pixelHeight() - bottom,
        right - left,
        bottom - top);
    canvas.begin(viewport.width(), viewport.height());
    return canvas;
  }

  @Override
  public void endScene() {
    canvas.end();
  }

  @Override
  public void takeSnapshot() {
    targetWindow();
    effects.takeSnapshot(metrics.pixelWidth(), metrics.pixelHeight());
  }

  @Override
  public void blend(Blend blend, float progress) {
    targetWindow();
    effects.blend(blend, progress, metrics.pixelWidth(), metrics.pixelHeight());
    GlState.reset();
  }

  @Override
  public void dropSnapshot() {
    effects.dropSnapshot();
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) throws IOException {
    return new GlImage(nano, name, decoder.decode(file), /* crisp= */ false);
  }

  @Override
  public Asset<Image> decodeImage(String name, byte[] file, Color transparent) throws IOException {
    return new GlImage(nano, name, decoder.decode(file).without(transparent), /* crisp= */ false);
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    return new GlImage(nano, name, decoder.copy(width, height, pixels), /* crisp= */ true);
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) throws IOException {
    FontFile.check(file);
    return new CanvasFont(name, file);
  }

  @Override
  public Optional<Pixels> readPicture() {
    if (metrics.isEmpty()) {
      return Optional.empty();
    }
    targetWindow();
    int width = metrics.pixelWidth();
    int height = metrics.pixelHeight();
    int[] bottomUp = new int[width * height];
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
    int[] argb = new int[bottomUp.length];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        argb[y * width + x] = 0xFF000000 | bottomUp[(height - 1 - y) * width + x];
      }
    }
    return Optional.of(new Pixels(width, height, IntBuffer.wrap(argb)));
  }

  @Override
  public Optional<LeakProbe> leakProbe() {
    return Optional.ofNullable(leaks);
  }

  void close() {
    canvas.delete();
    effects.close();
    nano.close();
    if (leaks != null) {
      leaks.close();
    }
  }

  private void targetWindow() {
    nano.requireGameThread();
    GlState.reset();
    glViewport(0, 0, metrics.pixelWidth(), metrics.pixelHeight());
  }
}
