package dev.sceneflow.benchmarks.game;

import static dev.sceneflow.benchmarks.harness.SpriteField.SIDE;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.benchmarks.harness.SpriteField;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.lwjgl.GameWindow;
import java.nio.file.Path;

/** Draws a {@link SpriteField} on the canvas. */
@Scene(entry = true)
@Exit
public final class Swarm {
  private final SpriteField field = new SpriteField();
  private final Image sheet;
  private final SwarmNavigator navigator;

  Swarm(@Arg String file, @Arg boolean crisp, SceneScope scope, SwarmNavigator navigator) {
    Image image = scope.image(Path.of(file));
    this.sheet = crisp ? image.crisp() : image;
    this.navigator = navigator;
  }

  /** Takes the sheet's file, and whether to filter by the nearest pixel. */
  public static void main(String[] args) {
    GameWindow.titled("SceneFlow")
        .size(1280, 720)
        .vsync(false)
        .run(SceneRegistry.create(Rally::new).startAtSwarm(args[0], Boolean.parseBoolean(args[1])));
  }

  @OnRender
  void render(Canvas canvas) {
    if (field.countFrame()) {
      navigator.exit();
    }
    for (int i = 0; i < SpriteField.COUNT; i++) {
      canvas.image(
          sheet,
          SpriteField.sourceX(i),
          SpriteField.sourceY(i),
          SIDE,
          SIDE,
          field.x(i),
          field.y(i),
          SIDE,
          SIDE);
    }
  }
}
