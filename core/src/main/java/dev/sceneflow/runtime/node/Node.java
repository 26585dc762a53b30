package dev.sceneflow.runtime.node;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A group that passes its transform, opacity and visibility down to its children, which are drawn
 * over it in the order added. A subclass adds a look of its own with {@link #paint} and {@link
 * #contains}. For the game thread only.
 *
 * <p>The pointer is on the topmost node that contains it, and on all of that node's ancestors. So a
 * button is a group with a handler, and its background and label are its children.
 *
 * <p>SceneFlow calls {@link #draw}, {@link #react} and {@link #forgetPointer} on a scene's root.
 * Call them yourself only for a tree of your own.
 */
public class Node {
  private final List<Node> children = new ArrayList<>();
  private @Nullable Node parent;
  private float x;
  private float y;
  private float scaleX = 1;
  private float scaleY = 1;
  private float rotation;
  private float opacity = 1;
  private boolean visible = true;
  private boolean ignoresPointer;
  private @Nullable Pointer pointer;

  final Reactions reactions = new Reactions();

  /** Makes an empty group. */
  public Node() {}

  /** Puts {@code child} on top of the other children, taking it from its parent, and returns it. */
  public final <T extends Node> T add(T child) {
    Node node = requireNonNull(child);
    for (Node ancestor = this; ancestor != null; ancestor = ancestor.parent) {
      if (ancestor == node) {
        throw new IllegalArgumentException("A node cannot be added to itself or its descendant.");
      }
    }
    node.remove();
    node.parent = this;
    children.add(node);
    return child;
  }

  /** Takes this node from its parent, if it has one. */
  public final void remove() {
    if (parent != null) {
      parent.children.removeIf(child -> child == this);
      parent = null;
    }
  }

  /** A copy of the children, bottom first. */
  public final List<Node> children() {
    return List.copyOf(children);
  }

  /** Places this node's origin, in its parent's units. */
  public final Node position(float x, float y) {
    this.x = x;
    this.y = y;
    return this;
  }

  /** The origin's x, in the parent's units. */
  public final float x() {
    return x;
  }

  /** The origin's y, in the parent's units. */
  public final float y() {
    return y;
  }

  /** Scales this node about its origin. A negative factor mirrors it. */
  public final Node scale(float x, float y) {
    scaleX = x;
    scaleY = y;
    return this;
  }

  /** The factor along this node's own x axis. */
  public final float scaleX() {
    return scaleX;
  }

  /** The factor along this node's own y axis. */
  public final float scaleY() {
    return scaleY;
  }

  /** Turns this node clockwise about its origin, after scaling it. */
  public final Node rotation(float radians) {
    rotation = radians;
    return this;
  }

  /** How far this node is turned clockwise, in radians. */
  public final float rotation() {
    return rotation;
  }

  /** Sets the opacity, clamped to 0 to 1. A node that is fully transparent can still be clicked. */
  public final Node opacity(float opacity) {
    this.opacity = Math.max(0, Math.min(1, opacity));
    return this;
  }

  /** This node's own opacity, which multiplies that of its parent. */
  public final float opacity() {
    return opacity;
  }

  /** Shows or hides this node and its children. What is hidden cannot be clicked. */
  public final Node visible(boolean visible) {
    this.visible = visible;
    return this;
  }

  /** Whether this node is drawn when its parent is. */
  public final boolean isVisible() {
    return visible;
  }

  /** Lets the pointer through this node and its children, as a cursor or a vignette should. */
  public final Node ignorePointer(boolean ignore) {
    ignoresPointer = ignore;
    return this;
  }

  /**
   * Sets what happens when the left button goes down and up on this node. Of nested nodes with such
   * a handler, only the innermost is clicked.
   */
  public final Node onClick(Runnable handler) {
    reactions.click = requireNonNull(handler);
    return this;
  }

  /** Sets what happens when the pointer comes onto this node. */
  public final Node onEnter(Runnable handler) {
    reactions.enter = requireNonNull(handler);
    return this;
  }

  /** Sets what happens when the pointer is no longer on this node. */
  public final Node onLeave(Runnable handler) {
    reactions.leave = requireNonNull(handler);
    return this;
  }

  /** Whether the pointer is on this node or one of its descendants. */
  public final boolean isHovered() {
    return reactions.hovered;
  }

  /** Whether a click on this node has begun, and the button is still held. */
  public final boolean isPressed() {
    return reactions.pressed;
  }

  /** The topmost node of this tree at a point given in the units of this node's parent. */
  public final Optional<Node> nodeAt(float x, float y) {
    return Optional.ofNullable(hit(x, y));
  }

  /** Draws this tree, and leaves the canvas's state as it was. */
  public final void draw(Canvas canvas) {
    if (!visible || opacity == 0) {
      return;
    }
    canvas.save().translate(x, y).rotate(rotation).scale(scaleX, scaleY).opacity(opacity);
    // What one node sets, such as a colour, is not for its children to inherit.
    int loan = PenCanvas.lend(canvas);
    paint(canvas);
    PenCanvas.takeBack(canvas, loan);
    for (int i = 0; i < children.size(); i++) {
      children.get(i).draw(canvas);
    }
    canvas.restore();
  }

  /**
   * Runs this tree's handlers for one frame's input, each event where it happened. They may change
   * the tree.
   */
  public final void react(Input input) {
    if (pointer == null) {
      pointer = new Pointer(this);
    }
    pointer.react(input);
  }

  /**
   * Takes the pointer off this tree: hovered nodes are left, and a begun click comes to nothing.
   */
  public final void forgetPointer() {
    if (pointer != null) {
      pointer.forget();
    }
  }

  /** Draws this node's own look, in its own units, beneath its children. A group has none. */
  protected void paint(Canvas canvas) {}

  /** Whether a point in this node's own units is on its own look. */
  protected boolean contains(float x, float y) {
    return false;
  }

  final @Nullable Node parent() {
    return parent;
  }

  final @Nullable Node hit(float outerX, float outerY) {
    if (!visible || ignoresPointer || scaleX == 0 || scaleY == 0) {
      return null;
    }
    float cos = rotation == 0 ? 1 : (float) Math.cos(rotation);
    float sin = rotation == 0 ? 0 : (float) Math.sin(rotation);
    float localX = ((outerX - x) * cos + (outerY - y) * sin) / scaleX;
    float localY = ((outerY - y) * cos - (outerX - x) * sin) / scaleY;
    for (int i = children.size() - 1; i >= 0; i--) {
      Node found = children.get(i).hit(localX, localY);
      if (found != null) {
        return found;
      }
    }
    return contains(localX, localY) ? this : null;
  }
}
