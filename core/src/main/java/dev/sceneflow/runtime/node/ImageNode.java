package dev.sceneflow.runtime.node;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;

/**
 * An image with its top left corner at the origin, one unit to a pixel: {@linkplain #scale scale}
 * it to another size. Its transparent pixels can be clicked too.
 */
public final class ImageNode extends Node {
  private Image image;
  private Color tint = Color.WHITE;

  /** Shows {@code image}, which its scope still owns. */
  public ImageNode(Image image) {
    this.image = requireNonNull(image);
  }

  /** Shows another image. */
  public ImageNode image(Image image) {
    this.image = requireNonNull(image);
    return this;
  }

  /** Multiplies the image's colours by this one. White takes it off. Children are not tinted. */
  public ImageNode tint(Color tint) {
    this.tint = requireNonNull(tint);
    return this;
  }

  @Override
  protected void paint(Canvas canvas) {
    canvas.tint(tint).image(image, 0, 0);
  }

  @Override
  protected boolean contains(float x, float y) {
    return x >= 0 && y >= 0 && x < image.width() && y < image.height();
  }
}
