package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import java.util.List;
import java.util.function.Consumer;

/** Draws the scenes that can be seen. */
record Painter(Surface surface, SceneStack stack, WindowSize window) {
  /** Starts a picture with the top scene, and those that show through it. */
  void scenes() {
    surface.beginPicture();
    SceneVisit<?> top = stack.top();
    if (top == null) {
      return;
    }
    if (top.type().info().overlay()) {
      List<SceneVisit<?>> visits = stack.visits();
      for (int i = stack.lowestBeneath(SceneInfo::overlay); i < visits.size() - 1; i++) {
        draw(visits.get(i).frameHooks());
      }
    }
    draw(top.frameHooks());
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
