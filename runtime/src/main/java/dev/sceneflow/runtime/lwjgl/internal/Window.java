package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sceneflow.runtime.host.Surface;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** An open window and its OpenGL context. One at a time, on the thread that opened it. */
public final class Window implements AutoCloseable {
  private final long handle;
  private final WindowPlacement placement;
  private final GlSurface surface;
  private final long refreshNanos = WindowPlacement.refreshNanos();
  private final int[] widthOut = new int[1];
  private final int[] heightOut = new int[1];
  private final float[] scaleOut = new float[1];
  private final boolean scaled;
  private WindowMetrics metrics = WindowMetrics.EMPTY;
  private @Nullable EventQueue events;
  private int swapInterval = -1;
  private boolean closed;

  private Window(long handle, boolean scaled, boolean trackLeaks) {
    this.handle = handle;
    this.scaled = scaled;
    placement = new WindowPlacement(handle);
    placement.center();
    surface = new GlSurface(trackLeaks);
    measure();
  }

  /** Opens a window of this size in window units, hidden until {@link #show}. */
  public static Window open(
      String title, int width, int height, boolean resizable, boolean trackLeaks) {
    return open(title, width, height, resizable, /* scaled= */ true, trackLeaks);
  }

  private static Window open(
      String title, int width, int height, boolean resizable, boolean scaled, boolean trackLeaks) {
    Natives.load(trackLeaks);
    HeadStart.onTheJvm();
    Glfw.start();
    if (glfwGetCurrentContext() != NULL) {
      throw new IllegalStateException("A window is open already. Close it before opening another.");
    }
    HeadStart libraries = Natives.loadForDrawing();
    Window window = null;
    try {
      long handle = Glfw.createWindow(title, width, height, resizable, scaled);
      libraries.await();
      Glfw.bindOpenGl();
      window = new Window(handle, scaled, trackLeaks);
      return window;
    } catch (LinkageError e) {
      throw Natives.missing(e);
    } finally {
      if (window == null) {
        glfwTerminate();
      }
    }
  }

  /** Opens a window of exactly this many pixels, for a caller that draws and reads its surface. */
  public static Window openHidden(int width, int height) {
    return open(
        "SceneFlow",
        width,
        height,
        /* resizable= */ false,
        /* scaled= */ false,
        /* trackLeaks= */ true);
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

  public void show() {
    glfwShowWindow(handle);
  }

  public void fullScreen(boolean wanted) {
    placement.fullScreen(wanted);
  }

  /** Asks for the window's size, and fits the surface to it. */
  public WindowMetrics measure() {
    glfwGetWindowSize(handle, widthOut, heightOut);
    int screenWidth = glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE ? 0 : widthOut[0];
    int screenHeight = heightOut[0];
    glfwGetFramebufferSize(handle, widthOut, heightOut);
    glfwGetWindowContentScale(handle, scaleOut, null);
    metrics =
        new WindowMetrics(
            screenWidth, screenHeight, widthOut[0], heightOut[0], scaled ? scaleOut[0] : 1);
    surface.fit(metrics);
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

  EventQueue pollEvents() {
    // On JDK 25 LWJGL generates code for each callback, which the first frame need not wait for.
    if (events == null) {
      events = new EventQueue(handle, () -> metrics);
    }
    glfwPollEvents();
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
      glfwTerminate();
      if (events != null) {
        events.free();
      }
    }
  }
}
