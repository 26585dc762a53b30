package ${package};

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.lwjgl.GameWindow;

/** Opens the window. Start Java with {@code -Ddev=true} for development mode. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    GameWindow.titled("${artifactId}")
        .size(960, 540)
        .options(GameOptions.defaults().withDevelopmentMode(Boolean.getBoolean("dev")))
        .run(SceneRegistry.create(), args);
  }
}
