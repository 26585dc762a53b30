package dev.sceneflow.runtime.graphics;

/** A picture that a {@code SceneScope} loaded. Drawing it after its last owner has gone throws. */
public interface Image {
  /** The resource or file that it came from. */
  String name();

  /** Its width in pixels. */
  int width();

  /** Its height in pixels. */
  int height();
}
