package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import org.jspecify.annotations.Nullable;

/**
 * An image that a map or a tileset names. The reader never opens it.
 *
 * @param resource its path from the class path's root, or empty if it lies outside the resources
 * @param written its path as the file has it
 * @param width 0 if the file does not say
 * @param transparent the colour that stands for no colour, as 0xFFRRGGBB, or 0
 */
public record ImageReference(
    String resource, String written, int width, int height, int transparent) {
  /** The image in {@code parent}, an element of the file {@code from}. */
  static @Nullable ImageReference in(Element parent, String from) throws FatalFault {
    Element image = parent.child("image").orElse(null);
    if (image == null || image.get("source").isEmpty()) {
      return null;
    }
    Attributes given = new Attributes(image);
    return new ImageReference(
        ResourcePaths.resolve(from, image.get("source")).orElse(""),
        image.get("source"),
        given.count("width", 0),
        given.count("height", 0),
        given.color("trans", 0));
  }
}
