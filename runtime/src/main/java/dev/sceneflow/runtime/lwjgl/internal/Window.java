package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.List;
import org.lwjgl.opengl.GL;

/** An open window and its OpenGL context. One at a time, on the thread that opened it. */
public final class Window implements AutoCloseable {
  private final long handle;
  private final WindowPlacement placement;
  private final GlSurface surface;
  private final EventQueue events;
  private final long refreshNanos = Monitors.refreshNanos();
  private final int[] widthOut = new int[1];
  private final int[] heightOut = new int[1];
  private final float[] scaleOut = new float[1];
  private final boolean scaled;
  private WindowMetrics metrics = WindowMetrics.EMPTY;
  private int swapInterval = -1;
  private boolean pointerCaptured;
  private boolean closed;

  private Window(long handle, WindowSetup setup, EventQueue events) {
    this.handle = handle;
    this.events = events;
    scaled = setup.scaled();
    placement = new WindowPlacement(handle);
    if (scaled) {
      placement.center();
    }
    surface = new GlSurface(setup.trackLeaks());
    measure();
    // Before any scene runs, so that a library that one of them starts can chain to the callbacks.
    events.listenTo(handle);
  }

  /** Opens a window, hidden until {@link #show}. */
  public static Window open(WindowSetup setup) {
    try {
      Natives.load(setup.trackLeaks());
      HeadStart jvm = HeadStart.onTheJvm();
      Glfw.start();
      if (glfwGetCurrentContext() != NULL) {
        throw new IllegalStateException(
            "A window is open already. Close it before opening another.");
      }
      return create(setup, jvm);
    } catch (LinkageError e) {
      throw Natives.explain(e);
    }
  }

  private static Window create(WindowSetup setup, HeadStart jvm) {
    HeadStart libraries = Natives.loadForDrawing();
    Window window = null;
    try {
      long handle = Glfw.createWindow(setup);
      EventQueue events = new EventQueue();
      // A logging backend may load native libraries too.
      jvm.awaitQuietly();
      libraries.await();
      Glfw.bindOpenGl(setup.hints());
      window = new Window(handle, setup, events);
      return window;
    } finally {
      if (window == null) {
        glfwTerminate();
      }
    }
  }

  /** Opens a window of exactly this many pixels, for a caller that draws and reads its surface. */
  public static Window openHidden(int width, int height, WindowHints hints) {
    return open(
        new WindowSetup(
            "SceneFlow",
            width,
            height,
            /* resizable= */ false,
            /* scaled= */ false,
            /* trackLeaks= */ true,
            hints));
  }

  public Surface surface() {
    return surface;
  }

  /**
   * Draws scenes beside the window: their code runs the same, and a software renderer has no pixels
   * to fill.
   */
  public void drawAside(boolean aside) {
    surface.drawAside(aside);
  }

  /** Sets the icon from these resources of the game, one for each size. */
  public void icon(List<String> paths, Wiring game) {
    WindowIcon.set(handle, paths, game);
  }

  /** Call it before {@link #fullScreen}: GLFW shows no window that has a monitor already. */
  public void show() {
    glfwShowWindow(handle);
  }

  public void fullScreen(boolean wanted) {
    placement.fullScreen(wanted);
  }

  /** In window units. */
  public void resize(int width, int height) {
    float ratio = metrics.screenRatio();
    placement.resize(Math.round(width * ratio), Math.round(height * ratio));
  }

  public boolean isMinimized() {
    return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
  }

  /** Asks for the window's size, and fits the surface to it. */
  public WindowMetrics measure() {
    glfwGetWindowSize(handle, widthOut, heightOut);
    int screenWidth = isMinimized() ? 0 : widthOut[0];
    int screenHeight = heightOut[0];
    glfwGetFramebufferSize(handle, widthOut, heightOut);
    glfwGetWindowContentScale(handle, scaleOut, null);
    metrics =
        metrics.orChanged(
            screenWidth, screenHeight, widthOut[0], heightOut[0], scaled ? scaleOut[0] : 1);
    surface.fit(metrics);
    events.fit(metrics);
    return metrics;
  }

  /** Shows the latest picture, and returns whether there was a new one. */
  boolean present(boolean vsync) {
    if (!surface.finishFrame()) {
      return false;
    }
    int interval = vsync ? 1 : 0;
    if (interval != swapInterval) {
      swapInterval = interval;
      glfwSwapInterval(interval);
    }
    glfwSwapBuffers(handle);
    return true;
  }

  long refreshNanos() {
    return refreshNanos;
  }

  /** Only a change reaches GLFW, so that a game may set the cursor's mode itself. */
  void capturePointer(boolean wanted) {
    if (wanted != pointerCaptured) {
      pointerCaptured = wanted;
      glfwSetInputMode(handle, GLFW_CURSOR, wanted ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
      events.locateCursor(handle);
    }
  }

  EventQueue pollEvents() {
    events.poll(handle);
    return events;
  }

  /** Whether the player has asked to close the window since the last call. */
  boolean takeCloseRequest() {
    boolean requested = glfwWindowShouldClose(handle);
    glfwSetWindowShouldClose(handle, false);
    return requested;
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    closed = true;
    try {
      surface.close();
    } finally {
      GL.setCapabilities(null);
      events.stopListeningTo(handle);
      glfwTerminate();
    }
  }
}
