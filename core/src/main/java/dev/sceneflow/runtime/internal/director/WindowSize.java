package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.host.Viewport;
import org.jspecify.annotations.Nullable;

/** The window's size as scenes know it: the last one that was not empty. */
final class WindowSize {
  private @Nullable Size size;
  private Viewport viewport = new Viewport(0, 0, 1, 1, 1);
  private boolean visible;

  void resize(int width, int height, float pixelRatio) {
    visible = width > 0 && height > 0 && pixelRatio > 0;
    Size next = new Size(width, height, pixelRatio);
    if (visible && !next.equals(size)) {
      size = next;
      viewport = new Viewport(0, 0, 1, width, height);
    }
  }

  boolean hasSize() {
    return size != null;
  }

  boolean isVisible() {
    return visible;
  }

  Size size() {
    return requireNonNull(size);
  }

  Viewport viewport() {
    return viewport;
  }
}
