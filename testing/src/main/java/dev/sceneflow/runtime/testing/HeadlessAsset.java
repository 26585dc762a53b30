package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;

/** An image or a font with a name and a size, but no pixels. */
final class HeadlessAsset implements Image, Font {
  private final String name;
  private final int width;
  private final int height;
  private volatile boolean freed;

  HeadlessAsset(String name, int width, int height) {
    this.name = name;
    this.width = width;
    this.height = height;
  }

  static void requireLive(Object imageOrFont) {
    if (imageOrFont instanceof HeadlessAsset asset && asset.freed) {
      throw new IllegalStateException(
          "\""
              + asset.name
              + "\" was freed with the last scope that owned it. Load it through the scope of the scene that draws it.");
    }
  }

  <T> Asset<T> as(Class<T> type) {
    return new Asset<>() {
      @Override
      public T value() {
        return type.cast(HeadlessAsset.this);
      }

      @Override
      public boolean upload() {
        return true;
      }

      @Override
      public void free() {
        freed = true;
      }
    };
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }
}
