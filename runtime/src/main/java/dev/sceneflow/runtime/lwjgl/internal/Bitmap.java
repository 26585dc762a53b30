package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.canvas.CanvasImage;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Premultiplied RGBA pixels in native memory, top row first, and how to free them. */
record Bitmap(int width, int height, ByteBuffer rgba, Consumer<ByteBuffer> release) {
  /** The address of a row's first pixel. */
  long row(int y) {
    return memAddress(rgba) + 4L * width * y;
  }

  /** Makes each pixel of an opaque colour transparent. */
  Bitmap without(Color color) {
    CanvasImage.clearColor(rgba, color.argb());
    return this;
  }

  void free() {
    release.accept(rgba);
  }
}
