package dev.sceneflow.runtime.graphics;

/** A picture that a {@code SceneScope} loaded. Drawing it after its last owner has gone throws. */
public interface Image {
  /** The resource or file that it came from. */
  String name();

  /** Its width in pixels. */
  int width();

  /** Its height in pixels. */
  int height();

  /**
   * This image with nearest filtering, for pixel art: enlarged, each pixel is a sharp square. The
   * two share their pixels, and are freed together. An image made from pixels starts so.
   */
  default Image crisp() {
    return this;
  }

  /**
   * This image with linear filtering: enlarged, its pixels blend. The two share their pixels, and
   * are freed together. An image from a file starts so.
   */
  default Image smooth() {
    return this;
  }
}
