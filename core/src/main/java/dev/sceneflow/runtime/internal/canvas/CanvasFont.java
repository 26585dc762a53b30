package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.graphics.Font;
import org.jspecify.annotations.Nullable;

/** A font file on the heap. A host takes a copy to draw with, so any thread may free it. */
public final class CanvasFont extends CanvasAsset<Font> implements Font {
  private volatile byte @Nullable [] file;

  public CanvasFont(String name, byte[] file) {
    super("font", name);
    this.file = file;
  }

  public byte[] file() {
    byte[] bytes = file;
    if (bytes == null) {
      throw freed();
    }
    return bytes;
  }

  @Override
  public Font value() {
    return this;
  }

  @Override
  public void free() {
    super.free();
    file = null;
  }
}
