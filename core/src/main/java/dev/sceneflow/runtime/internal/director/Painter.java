package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import java.util.List;
import java.util.function.Consumer;

/** Draws the scenes and layers that can be seen. */
record Painter(Surface surface, SceneStack stack, WindowSize window) {
  /** Starts a picture with the top scene, those that show through it, and their groups' layers. */
  void scenes() {
    surface.beginPicture();
    SceneVisit<?> top = stack.top();
    if (top == null) {
      return;
    }
    List<LiveLayer> layers = stack.layers().all();
    if (!top.type().info().overlay() && layers.isEmpty()) {
      draw(top.frameHooks());
      return;
    }
    List<SceneVisit<?>> visits = stack.visits();
    for (int i = stack.lowestBeneath(SceneInfo::overlay); i < visits.size(); i++) {
      draw(visits.get(i).frameHooks());
      for (int j = 0; j < layers.size(); j++) {
        Class<?> group = layers.get(j).group();
        if (group != null && stack.lowestDrawnMember(group) == i) {
          draw(layers.get(j).hooks());
        }
      }
    }
  }

  /** Draws over the picture so far, effects included. */
  void gameWideLayers() {
    List<LiveLayer> layers = stack.layers().all();
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).group() == null && !layers.get(i).isMuted()) {
        draw(layers.get(i).hooks());
      }
    }
  }

  /** Draws over the picture so far, if the window can be seen. */
  void overWindow(Consumer<Canvas> drawing) {
    over(window.whole(), drawing);
  }

  /** The same, in the game's logical size. */
  void overGame(Consumer<Canvas> drawing) {
    over(window.viewport(), drawing);
  }

  private void over(Viewport viewport, Consumer<Canvas> drawing) {
    if (window.isVisible()) {
      Canvas canvas = surface.beginScene(viewport);
      try {
        drawing.accept(canvas);
      } finally {
        surface.endScene();
      }
    }
  }

  private void draw(FrameHooks<?> scene) {
    Canvas canvas = surface.beginScene(scene.viewport());
    try {
      scene.render(canvas);
    } finally {
      surface.endScene();
    }
  }
}
