package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorWorkarea;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.concurrent.TimeUnit;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Where a window is: centred at first, on a whole monitor, or back where it was. */
final class WindowPlacement {
  private static final int USUAL_REFRESH_RATE = 60;

  private final long window;
  private final int[] x = new int[1];
  private final int[] y = new int[1];
  private final int[] width = new int[1];
  private final int[] height = new int[1];
  private boolean fullScreen;

  WindowPlacement(long window) {
    this.window = window;
  }

  void center() {
    long monitor = glfwGetPrimaryMonitor();
    if (monitor != NULL) {
      Area area = Area.of(monitor);
      remember();
      glfwSetWindowPos(
          window,
          area.x + Math.max(0, area.width - width[0]) / 2,
          area.y + Math.max(0, area.height - height[0]) / 2);
    }
  }

  void fullScreen(boolean wanted) {
    if (wanted == fullScreen) {
      return;
    }
    fullScreen = wanted;
    if (!wanted) {
      glfwSetWindowMonitor(window, NULL, x[0], y[0], width[0], height[0], GLFW_DONT_CARE);
      return;
    }
    remember();
    long monitor = monitorAt(x[0] + width[0] / 2, y[0] + height[0] / 2);
    GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
    if (mode != null) {
      glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }
  }

  /** The time between two refreshes of the fastest monitor. */
  static long refreshNanos() {
    int rate = USUAL_REFRESH_RATE;
    for (long monitor : monitors()) {
      GLFWVidMode mode = glfwGetVideoMode(monitor);
      rate = Math.max(rate, mode == null ? 0 : mode.refreshRate());
    }
    return TimeUnit.SECONDS.toNanos(1) / rate;
  }

  private void remember() {
    glfwGetWindowPos(window, x, y);
    glfwGetWindowSize(window, width, height);
  }

  private static long monitorAt(int x, int y) {
    for (long monitor : monitors()) {
      if (Area.of(monitor).contains(x, y)) {
        return monitor;
      }
    }
    return glfwGetPrimaryMonitor();
  }

  private static long[] monitors() {
    PointerBuffer monitors = glfwGetMonitors();
    if (monitors == null) {
      return new long[0];
    }
    long[] copy = new long[monitors.remaining()];
    monitors.get(copy);
    return copy;
  }

  private record Area(int x, int y, int width, int height) {
    static Area of(long monitor) {
      int[] x = new int[1];
      int[] y = new int[1];
      int[] width = new int[1];
      int[] height = new int[1];
      glfwGetMonitorWorkarea(monitor, x, y, width, height);
      return new Area(x[0], y[0], width[0], height[0]);
    }

    boolean contains(int pointX, int pointY) {
      return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }
  }
}
