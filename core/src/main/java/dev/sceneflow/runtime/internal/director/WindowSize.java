package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.GameOptions.LogicalSize;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.scope.Letterbox;
import org.jspecify.annotations.Nullable;

/** The window's size as scenes know it: the last one that was not empty. */
final class WindowSize {
  private final @Nullable LogicalSize logicalSize;
  private @Nullable Size size;
  private Viewport whole = new Viewport(0, 0, 1, 1, 1);
  private Viewport viewport = whole;
  private boolean visible;

  WindowSize(@Nullable LogicalSize logicalSize) {
    this.logicalSize = logicalSize;
  }

  /**
   * A JVM takes some 40 ms to link its first record's {@code equals}, which no launch should pay.
   */
  static boolean areEqual(Size one, @Nullable Size other) {
    return other != null
        && one.width() == other.width()
        && one.height() == other.height()
        && one.pixelRatio() == other.pixelRatio();
  }

  void resize(int width, int height, float pixelRatio) {
    visible = width > 0 && height > 0 && pixelRatio > 0;
    Size next = new Size(width, height, pixelRatio);
    if (visible && !areEqual(next, size)) {
      size = next;
      whole = new Viewport(0, 0, 1, width, height);
      viewport = logicalSize == null ? whole : Letterbox.inWindow(next, logicalSize);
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

  /** All of the window, bars included. */
  Viewport whole() {
    return whole;
  }

  /** The game's area. */
  Viewport viewport() {
    return viewport;
  }
}
