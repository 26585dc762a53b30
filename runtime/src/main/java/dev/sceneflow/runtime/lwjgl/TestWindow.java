package dev.sceneflow.runtime.lwjgl;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.lwjgl.internal.Window;
import dev.sceneflow.runtime.lwjgl.internal.WindowHints;

/**
 * A hidden window of 1280 by 720 pixels, for testing scenes that call OpenGL.
 *
 * <pre>{@code
 * try (TestWindow window = TestWindow.open()) {
 *   FlowWalk.of(SceneRegistry::create).withHost(window).everyTransition();
 * }
 * }</pre>
 *
 * <p>Use it on the thread that opened it, and close each game before it. It needs a display, for
 * which {@code xvfb-run} will do.
 */
public final class TestWindow implements TestHost, AutoCloseable {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;

  private final Window window;
  private boolean closed;

  private TestWindow(WindowHints hints) {
    window = Window.openHidden(WIDTH, HEIGHT, hints);
  }

  /**
   * Opens one with an OpenGL 3.3 core context.
   *
   * @throws WindowException if no window can be opened
   */
  public static TestWindow open() {
    return new TestWindow(new WindowHints());
  }

  /** Like {@link #open()}, with the {@linkplain GameWindow#hint hints} of the game's own window. */
  public static TestWindow open(GameWindow like) {
    return new TestWindow(like.hints());
  }

  @Override
  public Surface surface() {
    if (closed) {
      throw new IllegalStateException("This TestWindow has been closed. Open another.");
    }
    return window.surface();
  }

  @Override
  public void close() {
    closed = true;
    window.close();
  }
}
