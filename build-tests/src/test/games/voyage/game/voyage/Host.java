package voyage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.*;
import dev.sceneflow.runtime.input.*;
import java.io.PrintStream;

/** A game's own host. It prints the texts of a frame, and of another after F12. */
public final class Host {
  public static void main(String[] args) {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    GameOptions options = Main.options();
    TextSurface surface = new TextSurface();
    try (Director director =
        Director.start(Launcher.resolve(new Calls().registry(), options, args).orElseThrow(), surface, options)) {
      director.resize(1280, 720, 1);
      director.frame(0.02);
      out.println("Drawn: " + surface.texts);
      director.post(new InputEvent.Pressed(Key.F12));
      director.frame(0.02);
      out.println("After F12: " + surface.texts);
    }
  }
}
