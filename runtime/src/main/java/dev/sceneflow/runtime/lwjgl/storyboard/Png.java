package dev.sceneflow.runtime.lwjgl.storyboard;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.sceneflow.runtime.host.Surface;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageResize;
import org.lwjgl.stb.STBImageWrite;

/** Writes PNG with stb. A game's runtime may lack AWT, which also fights GLFW on macOS. */
final class Png {
  private static final int CHANNELS = 3;

  private Png() {}

  /** Encodes the picture at one {@code shrink}th of its width and height. */
  static byte[] encode(Surface.Pixels picture, int shrink) throws IOException {
    int width = picture.width() / shrink;
    int height = picture.height() / shrink;
    ByteBuffer whole = memAlloc(CHANNELS * picture.width() * picture.height());
    ByteBuffer shrunk = memAlloc(CHANNELS * width * height);
    try {
      for (int i = 0; whole.hasRemaining(); i++) {
        int argb = picture.argb().get(i);
        whole.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb);
      }
      STBImageResize.stbir_resize(
          whole.flip(),
          picture.width(),
          picture.height(),
          0,
          shrunk,
          width,
          height,
          0,
          STBImageResize.STBIR_RGB,
          STBImageResize.STBIR_TYPE_UINT8,
          STBImageResize.STBIR_EDGE_CLAMP,
          STBImageResize.STBIR_FILTER_BOX);
      return encode(shrunk, width, height);
    } finally {
      memFree(whole);
      memFree(shrunk);
    }
  }

  private static byte[] encode(ByteBuffer rgb, int width, int height) throws IOException {
    // A game that saves its own screenshots may have left this global switch on.
    STBImageWrite.stbi_flip_vertically_on_write(false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (STBIWriteCallback append =
        STBIWriteCallback.create(
            (unused, data, size) -> {
              byte[] bytes = new byte[size];
              STBIWriteCallback.getData(data, size).get(bytes);
              file.writeBytes(bytes);
            })) {
      if (!STBImageWrite.stbi_write_png_to_func(append, 0, width, height, CHANNELS, rgb, 0)) {
        throw new IOException("there is no memory left to encode a picture");
      }
    }
    return file.toByteArray();
  }
}
