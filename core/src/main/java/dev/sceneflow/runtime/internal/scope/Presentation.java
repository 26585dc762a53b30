package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.node.Node;
import org.jspecify.annotations.Nullable;

/** How one scene meets the player: its controls, its nodes and its place in the window. */
public final class Presentation {
  private @Nullable Controls controls;
  private @Nullable Node root;
  private boolean capturesPointer;
  private float logicalWidth;
  private float logicalHeight;
  private @Nullable Viewport fittedTo;
  private @Nullable Viewport fitted;

  public @Nullable Controls controls() {
    return controls;
  }

  public @Nullable Node root() {
    return root;
  }

  /** Whether the scene wants the pointer captured while it is on top. */
  public boolean capturesPointer() {
    return capturesPointer;
  }

  /** The largest centred part of the window that has the logical size's shape. */
  public Viewport fit(Viewport window) {
    if (logicalWidth == 0) {
      return window;
    }
    if (fitted == null || !window.equals(fittedTo)) {
      float scale = Math.min(window.width() / logicalWidth, window.height() / logicalHeight);
      fitted =
          new Viewport(
              (window.width() - logicalWidth * scale) / 2,
              (window.height() - logicalHeight * scale) / 2,
              scale,
              logicalWidth,
              logicalHeight);
      fittedTo = window;
    }
    return fitted;
  }

  /** Lets go of the nodes, whose handlers hold the scene. */
  void clear() {
    controls = null;
    root = null;
    capturesPointer = false;
  }

  void setControls(Controls controls) {
    this.controls = controls;
  }

  void setCapturesPointer(boolean capturesPointer) {
    this.capturesPointer = capturesPointer;
  }

  Node makeRoot() {
    if (root == null) {
      root = new Node();
    }
    return root;
  }

  void setLogicalSize(float width, float height) {
    if (!(width > 0 && height > 0 && Float.isFinite(width * height))) {
      throw new IllegalArgumentException(
          "A logical size must be positive and finite, but is " + width + "x" + height + ".");
    }
    logicalWidth = width;
    logicalHeight = height;
    fitted = null;
  }
}
