package dev.sceneflow.runtime.lwjgl.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.sceneflow.runtime.internal.canvas.ImageFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Turns files and arrays into bitmaps, on any thread. */
final class ImageDecoder {
  /** A grey map of one black pixel above one white one. */
  private static final byte[] BLACK_OVER_WHITE = {
    'P', '5', ' ', '1', ' ', '2', ' ', '2', '5', '5', '\n', 0, -1
  };

  private final int longestSide;

  ImageDecoder(int longestSide) {
    this.longestSide = longestSide;
  }

  Bitmap decode(byte[] file) throws IOException {
    ImageFile image = ImageFile.check(file);
    if (!fits(image.width(), image.height())) {
      throw new IOException(badSize(image.width(), image.height()));
    }
    int[] width = new int[1];
    int[] height = new int[1];
    ByteBuffer copy = memAlloc(file.length).put(file).flip();
    try {
      ByteBuffer rgba = stbi_load_from_memory(copy, width, height, new int[1], 4);
      if (rgba == null) {
        throw new IOException("its pixels cannot be decoded (" + stbi_failure_reason() + ")");
      }
      if (stbFlips()) {
        flip(rgba, 4 * width[0]);
      }
      premultiply(rgba);
      return new Bitmap(width[0], height[0], rgba, STBImage::stbi_image_free);
    } finally {
      memFree(copy);
    }
  }

  Bitmap copy(int width, int height, int[] argb) {
    if (!fits(width, height)) {
      throw new IllegalArgumentException(
          "An image cannot be made: " + badSize(width, height) + ".");
    }
    ByteBuffer rgba = memAlloc(4 * width * height).order(ByteOrder.BIG_ENDIAN);
    for (int i = 0; i < width * height; i++) {
      rgba.putInt(4 * i, Integer.rotateLeft(argb[i], 8));
    }
    premultiply(rgba);
    return new Bitmap(width, height, rgba, MemoryUtil::memFree);
  }

  private boolean fits(int width, int height) {
    return Math.min(width, height) > 0
        && Math.max(width, height) <= longestSide
        && 4L * width * height <= Integer.MAX_VALUE;
  }

  private String badSize(int width, int height) {
    return "it is "
        + width
        + " by "
        + height
        + " pixels, but this graphics driver takes sides from 1 to "
        + longestSide
        + ", and 2 GB in all";
  }

  /** Games that use OpenGL often turn on stb's global flip, which cannot be asked for. */
  private static boolean stbFlips() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer grey =
          requireNonNull(
              stbi_load_from_memory(
                  stack.bytes(BLACK_OVER_WHITE), new int[1], new int[1], new int[1], 1));
      boolean flips = grey.get(0) != 0;
      stbi_image_free(grey);
      return flips;
    }
  }

  private static void flip(ByteBuffer rgba, int stride) {
    byte[] row = new byte[stride];
    for (int top = 0, bottom = rgba.limit() - stride;
        top < bottom;
        top += stride, bottom -= stride) {
      rgba.get(top, row).put(top, rgba, bottom, stride).put(bottom, row);
    }
  }

  /** Without this, filtering would bleed the colour of transparent pixels into edges. */
  private static void premultiply(ByteBuffer rgba) {
    for (int pixel = 0; pixel < rgba.limit(); pixel += 4) {
      int alpha = rgba.get(pixel + 3) & 0xFF;
      for (int i = pixel; alpha != 0xFF && i < pixel + 3; i++) {
        rgba.put(i, (byte) (((rgba.get(i) & 0xFF) * alpha + 127) / 255));
      }
    }
  }
}
