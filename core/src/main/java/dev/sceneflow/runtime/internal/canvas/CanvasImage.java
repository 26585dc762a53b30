package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.graphics.Image;

/** An image's name and size. A host that has pixels extends it. */
public class CanvasImage extends CanvasAsset<Image> implements Image {
  private final int width;
  private final int height;

  public CanvasImage(String name, int width, int height) {
    super("image", name);
    this.width = width;
    this.height = height;
  }

  @Override
  public final int width() {
    return width;
  }

  @Override
  public final int height() {
    return height;
  }

  @Override
  public final Image value() {
    return this;
  }
}
