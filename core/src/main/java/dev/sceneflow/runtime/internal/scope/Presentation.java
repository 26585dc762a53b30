package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.GameOptions.LogicalSize;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.node.Node;
import org.jspecify.annotations.Nullable;

/** How one scene or layer meets the player: its controls, its nodes and its place in the window. */
public final class Presentation {
  private final boolean ofLayer;
  private @Nullable Controls controls;
  private @Nullable Node root;
  private boolean capturesPointer;
  private @Nullable LogicalSize logicalSize;
  private @Nullable Viewport fittedTo;
  private @Nullable Viewport fitted;

  public Presentation(boolean ofLayer) {
    this.ofLayer = ofLayer;
  }

  boolean isOfLayer() {
    return ofLayer;
  }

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

  /** Where the scene is drawn, in the area that the whole game has. */
  public Viewport fit(Viewport area) {
    if (logicalSize == null) {
      return area;
    }
    if (fitted == null || !area.equals(fittedTo)) {
      fitted = Letterbox.inside(area, logicalSize);
      fittedTo = area;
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
    logicalSize = new LogicalSize(width, height, /* wholeNumberScaling= */ false);
    fitted = null;
  }
}
