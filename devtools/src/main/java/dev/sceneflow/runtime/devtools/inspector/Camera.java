package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.devtools.layout.FlowLayout;
import org.jspecify.annotations.Nullable;

/** Which part of the flow's picture shows, and how large. */
final class Camera {
  /** Names cannot be read below this, so a flow that does not fit is shown in part. */
  private static final float READABLE = 0.55f;

  private static final float LARGEST_FIT = 1.2f;

  private final FlowLayout layout;
  private Area view = new Area(0, 0, 0, 0);
  private float zoom = 1;
  private float centerX;
  private float centerY;
  private boolean movedByHand;
  private FlowLayout.@Nullable Tile followed;

  Camera(FlowLayout layout) {
    this.layout = layout;
  }

  /** Called each frame. Keeps a tile in view, until the picture is moved by hand. */
  void frame(Area next, FlowLayout.Tile tile) {
    boolean resized = !next.equals(view);
    view = next;
    if (resized && !movedByHand) {
      showAll();
      movedByHand = false;
      zoom = zoom < READABLE ? 0.8f : zoom;
    }
    if (resized || !tile.equals(followed)) {
      followed = tile;
      Area box = onScreen(tile);
      if (!view.contains(box.x(), box.y()) || !view.contains(box.right(), box.bottom())) {
        centerX = within(tile.centerX(), view.width() / zoom, layout.width());
        centerY = within(tile.centerY(), view.height() / zoom, layout.height());
      }
    }
  }

  void showAll() {
    movedByHand = true;
    zoom = Math.min(LARGEST_FIT, fit());
    centerX = layout.width() / 2;
    centerY = layout.height() / 2;
  }

  void pan(float dx, float dy) {
    movedByHand = true;
    centerX = Math.max(0, Math.min(layout.width(), centerX - dx / zoom));
    centerY = Math.max(0, Math.min(layout.height(), centerY - dy / zoom));
  }

  void zoom(float steps) {
    zoom(steps, view.x() + view.width() / 2, view.y() + view.height() / 2);
  }

  /** What is at the given point of the screen stays there. */
  void zoom(float steps, float x, float y) {
    float before = zoom;
    zoom = Math.max(Math.min(fit(), READABLE), Math.min(2, zoom * (float) Math.pow(1.2, steps)));
    float growth = zoom / before - 1;
    pan((view.x() + view.width() / 2 - x) * growth, (view.y() + view.height() / 2 - y) * growth);
  }

  Area view() {
    return view;
  }

  float scale() {
    return zoom;
  }

  float screenX(float x) {
    return view.x() + view.width() / 2 + (x - centerX) * zoom;
  }

  float screenY(float y) {
    return view.y() + view.height() / 2 + (y - centerY) * zoom;
  }

  Area onScreen(FlowLayout.Tile tile) {
    return new Area(
        screenX(tile.x()), screenY(tile.y()), tile.width() * zoom, tile.height() * zoom);
  }

  private float fit() {
    return Math.max(
        1e-3f, Math.min(view.width() / layout.width(), view.height() / layout.height()));
  }

  /** The centre nearest to the wanted one that shows no needless emptiness. */
  private static float within(float wanted, float visible, float whole) {
    return visible >= whole
        ? whole / 2
        : Math.max(visible / 2, Math.min(whole - visible / 2, wanted));
  }
}
