package dev.sceneflow.sample;

import dev.sceneflow.runtime.lwjgl.WindowException;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.sample.scenes.SceneRegistry;
import java.io.IOException;
import java.nio.file.Path;

/** Opens the game in a window, or plays its {@link Tour} where there is no display. */
public final class Main {
  private Main() {}

  /** Takes the options of development mode, such as {@code --help}. */
  public static void main(String[] args) throws IOException {
    String diagram = System.getProperty("ember.diagram");
    if (diagram != null) {
      System.out.println("The flow diagram is at " + Path.of(diagram).toUri());
    }

    GameServices services = new GameServices(SaveFolder.forGame("Ember"));
    try {
      services.gameWindow().options(services.options()).run(SceneRegistry.create(services), args);
    } catch (WindowException e) {
      if (e.reason() != WindowException.Reason.NO_DISPLAY) {
        throw e;
      }
      System.out.println("There is no display, so here is a scripted tour of the game, headless.");
      Tour.run(System.out);
    }
  }
}
