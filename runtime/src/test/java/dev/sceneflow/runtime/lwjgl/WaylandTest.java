package dev.sceneflow.runtime.lwjgl;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;

import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In Weston, which is a window on a display of X11 that the game is not told of. */
final class WaylandTest {
  private static final int WIDTH = 320;
  private static final int HEIGHT = 240;
  private static final int ORANGE = 0xFF8000;

  @TempDir Path folder;

  @Test
  void aGameThatStartsInFullScreenIsShownAndHearsKeys() throws IOException {
    Tools.require("weston");
    try (Xvfb xvfb = Xvfb.start(WIDTH, HEIGHT);
        Program weston = startWeston(xvfb);
        Program game = startGame(weston)) {
      // Weston may draw its pointer in the top left corner.
      xvfb.awaitScreen(
          "wayland-full-screen",
          screen -> screen.has(WIDTH - 1, 0, ORANGE) && screen.has(0, HEIGHT - 1, ORANGE));

      xvfb.key("Escape");

      game.awaitOutput("On Wayland: true");
      xvfb.awaitScreen(
          "wayland-window", screen -> screen.count(ORANGE) > 0 && screen.count(ORANGE) <= 100 * 60);
    }
  }

  private Program startWeston(Xvfb xvfb) throws IOException {
    // Without this, a keyboard on the screen covers the game.
    Path settings = Files.writeString(folder.resolve("weston.ini"), "[input-method]\npath=\n");
    return Program.start(
        xvfb.display(),
        List.of(
            "env",
            "XDG_RUNTIME_DIR=" + folder,
            "weston",
            "--backend=x11-backend.so",
            "--use-pixman",
            "--config=" + settings,
            "--socket=wayland",
            "--width=" + WIDTH,
            "--height=" + HEIGHT));
  }

  private Program startGame(Program weston) {
    Tools.await(
        () -> Files.exists(folder.resolve("wayland")),
        () -> "Weston to start. It printed:\n" + weston.output());
    List<String> command = Program.java(FullScreenGame.class.getName());
    command.addAll(0, List.of("env", "XDG_RUNTIME_DIR=" + folder, "WAYLAND_DISPLAY=wayland"));
    return Program.start("", command);
  }

  static final class FullScreenGame {
    private FullScreenGame() {}

    public static void main(String[] args) {
      GameWindow window = GameWindow.titled("Full").size(100, 60).fullScreen(true);
      TestFlow flow = new TestFlow();
      flow.script.on("Title.render", title -> title.canvas.clear(Color.rgb(ORANGE)));
      flow.script.on(
          "Title.input",
          title -> {
            if (title.event instanceof InputEvent.Pressed) {
              System.out.println("On Wayland: " + (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND));
              window.fullScreen(false);
            }
          });
      window.run(flow);
    }
  }
}
