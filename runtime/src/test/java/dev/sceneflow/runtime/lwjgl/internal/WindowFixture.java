package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.glGetError;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A real window, whose frames the test plays one at a time. */
abstract class WindowFixture {
  static final int WIDTH = 160;
  static final int HEIGHT = 120;
  static final int BLACK = 0x000000;
  static final int WHITE = 0xFFFFFF;
  static final int RED = 0xFF0000;
  static final int GREEN = 0x00FF00;
  static final int BLUE = 0x0000FF;

  @RegisterExtension final LocalDisplay display = new LocalDisplay();
  final TestFlow flow = new TestFlow();
  final Script script = flow.script;
  final WindowHints hints = new WindowHints();
  GameOptions options = GameOptions.defaults();
  Director director;
  Puppet top;
  private Window window;
  private GameLoop loop;

  static Window open(int width, int height, WindowHints hints) {
    return Window.open(
        new WindowSetup(
            "Test",
            width,
            height,
            /* resizable= */ true,
            /* scaled= */ true,
            /* trackLeaks= */ false,
            hints));
  }

  /** Opens it at first use, hidden. */
  Window window() {
    if (window == null) {
      window = open(WIDTH, HEIGHT, hints);
    }
    return window;
  }

  Surface surface() {
    return window().surface();
  }

  /** Starts the flow on a clock that only {@link #play} moves. */
  void start() {
    script.on("*.show", puppet -> top = puppet);
    director = Director.start(flow, surface(), options);
    WindowMetrics metrics = window.measure();
    director.resize(metrics.width(), metrics.height(), metrics.pixelRatio());
    director.frame(0);
  }

  /** Requests a transition, and plays the frame in which its effect starts. */
  void go(String transition) {
    top.go(transition);
    director.frame(0);
  }

  void play(double millis) {
    for (double left = millis; left > 0; left -= 10) {
      director.frame(Math.min(10, left) / 1000);
    }
  }

  /** Starts the flow on the screen, with real time and input. */
  void startShown() {
    window().show();
    start();
    loop = new GameLoop(window, director);
    loopOnce();
  }

  void loopOnce() {
    loop.frame(/* vsync= */ false);
  }

  void loopUntil(String description, BooleanSupplier condition) {
    Tools.await(
        () -> {
          loopOnce();
          return condition.getAsBoolean();
        },
        () -> description);
  }

  /** Draws a picture with no director. */
  Screenshot draw(Consumer<Canvas> drawing) {
    surface().beginPicture();
    try {
      drawing.accept(surface().beginScene(new Viewport(0, 0, 1, WIDTH, HEIGHT)));
    } finally {
      surface().endScene();
    }
    return picture();
  }

  Screenshot picture() {
    Surface.Pixels pixels = surface().readPicture().orElseThrow();
    return new Screenshot(pixels.width(), pixels.height(), pixels.argb());
  }

  @AfterEach
  void closeWindow() {
    try (Window open = window) {
      if (director != null) {
        director.close();
      }
      if (open != null) {
        assertWithMessage("OpenGL's error").that(glGetError()).isEqualTo(GL_NO_ERROR);
      }
    }
  }
}
