package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.lwjgl.GameWindow;

/** Draws a line of text, and prints a line once that has been shown. */
@Scene(initial = true)
@Exit
public final class Title {
  private final TitleNavigator navigator;
  private int frames;

  Title(TitleNavigator navigator) {
    this.navigator = navigator;
  }

  public static void main(String[] args) {
    GameWindow.titled("SceneFlow")
        .size(1280, 720)
        .vsync(false)
        .run(SceneRegistry.create(Rally::new));
  }

  @OnRender
  void render(Canvas canvas) {
    if (++frames == 2) {
      System.out.println("shown");
      navigator.exit();
    }
    canvas.text("Press Enter", 40, 40);
  }
}
