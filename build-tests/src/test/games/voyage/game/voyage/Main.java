package voyage;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.lwjgl.GameWindow;

/** The game in its window. */
public final class Main {
  public static void main(String[] args) {
    GameWindow.titled("Voyage").size(640, 360).options(options()).run(new Calls().registry(), args);
  }

  static GameOptions options() {
    return GameOptions.defaults().withDevelopmentMode(Boolean.getBoolean("voyage.development"));
  }
}
