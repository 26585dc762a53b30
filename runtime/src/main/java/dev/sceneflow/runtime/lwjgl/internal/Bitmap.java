package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Premultiplied RGBA pixels in native memory, top row first, and how to free them. */
record Bitmap(int width, int height, ByteBuffer rgba, Consumer<ByteBuffer> release) {
  /** The address of a row's first pixel. */
  long row(int y) {
    return memAddress(rgba) + 4L * width * y;
  }

  void free() {
    release.accept(rgba);
  }
}
