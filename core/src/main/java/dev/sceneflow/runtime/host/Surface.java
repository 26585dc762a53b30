package dev.sceneflow.runtime.host;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Optional;

/** What a host draws on. Called on the game thread unless a method says otherwise. */
public interface Surface {
  /** Starts a picture, all black. One frame may start several; the last is the one to show. */
  void beginPicture();

  /** Gives one scene a canvas in its first state, clipped to {@code viewport}. */
  Canvas beginScene(Viewport viewport);

  /** Finishes that scene's drawing, and undoes any state that it left. Called even if it threw. */
  void endScene();

  /** Keeps the picture drawn so far, as the old image of a two-image effect. */
  void takeSnapshot();

  /**
   * Replaces the picture drawn so far with a mix of the snapshot, at progress 0, and itself, at 1.
   */
  void blend(Blend blend, float progress);

  /** Frees the snapshot. */
  void dropSnapshot();

  /**
   * Decodes an image, on any thread.
   *
   * @throws IOException if it is corrupt; the message says how
   */
  Asset<Image> decodeImage(String name, byte[] file) throws IOException;

  /**
   * Like {@link #decodeImage(String, byte[])}, but pixels of the colour {@code transparent} are not
   * drawn, as a Tiled map may ask. A surface with no pixels need not override it.
   */
  default Asset<Image> decodeImage(String name, byte[] file, Color transparent) throws IOException {
    return decodeImage(name, file);
  }

  /**
   * Copies {@code width * height} pixels, as {@code 0xAARRGGBB}, into an image that stays crisp
   * when enlarged. Any thread may call it.
   */
  Asset<Image> createImage(String name, int width, int height, int[] pixels);

  /**
   * Decodes a font, on any thread.
   *
   * @throws IOException if it is corrupt; the message says how
   */
  Asset<Font> decodeFont(String name, byte[] file) throws IOException;

  /** Reads back the picture drawn so far, if this surface has pixels. Called outside a scene. */
  default Optional<Pixels> readPicture() {
    return Optional.empty();
  }

  /** What finds leaks, if this surface has it. A window has it in development mode only. */
  default Optional<LeakProbe> leakProbe() {
    return Optional.empty();
  }

  /**
   * A copy of a picture.
   *
   * @param width its width in pixels
   * @param height its height in pixels
   * @param argb its pixels as {@code 0xAARRGGBB}, top row first
   */
  record Pixels(int width, int height, IntBuffer argb) {}
}
