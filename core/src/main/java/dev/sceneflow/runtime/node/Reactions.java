package dev.sceneflow.runtime.node;

import org.jspecify.annotations.Nullable;

/** One node's handlers, and what the pointer is doing to it. */
final class Reactions {
  @Nullable Runnable click;
  @Nullable Runnable enter;
  @Nullable Runnable leave;
  boolean hovered;
  boolean pressed;

  void hover(boolean now) {
    hovered = now;
    Runnable handler = now ? enter : leave;
    if (handler != null) {
      handler.run();
    }
  }
}
