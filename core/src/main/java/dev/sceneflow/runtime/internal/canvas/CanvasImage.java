package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.graphics.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** An image's name and size. A host that has pixels extends it. */
public class CanvasImage extends CanvasAsset<Image> implements Image {
  private final int width;
  private final int height;
  private final boolean crisp;
  private final Image twin = new Twin();

  /** An image starts {@code crisp} if it was made from pixels, and smooth if it is from a file. */
  public CanvasImage(String name, int width, int height, boolean crisp) {
    super("image", name);
    this.width = width;
    this.height = height;
    this.crisp = crisp;
  }

  /** The image that holds the pixels, whichever filter a scene chose. */
  public static Image original(Image image) {
    return image instanceof Twin twin ? twin.original() : image;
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
  public final Image crisp() {
    return crisp ? this : twin;
  }

  @Override
  public final Image smooth() {
    return crisp ? twin : this;
  }

  @Override
  public final Image value() {
    return this;
  }

  /** The same pixels under the other filter. Scopes share an image, so none may change it. */
  private final class Twin implements Image {
    CanvasImage original() {
      return CanvasImage.this;
    }

    @Override
    public String name() {
      return original().name();
    }

    @Override
    public int width() {
      return width;
    }

    @Override
    public int height() {
      return height;
    }

    @Override
    public Image crisp() {
      return original().crisp();
    }

    @Override
    public Image smooth() {
      return original().smooth();
    }

    @Override
    public String toString() {
      return name();
    }
  }

  /**
   * Clears each pixel of an opaque colour, given as 0xAARRGGBB, among bytes of red, green, blue and
   * alpha.
   */
  public static void clearColor(ByteBuffer rgba, int argb) {
    IntBuffer pixels = rgba.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    for (int i = 0; argb != 0 && i < pixels.limit(); i++) {
      if (pixels.get(i) == Integer.rotateLeft(argb, 8)) {
        pixels.put(i, 0);
      }
    }
  }
}
