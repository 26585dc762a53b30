package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorWorkarea;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;

import java.util.concurrent.TimeUnit;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Questions about the desktop's monitors. */
final class Monitors {
  private static final int USUAL_REFRESH_RATE = 60;

  private Monitors() {}

  /** The monitor under the area's centre, or else the primary one, or else {@code NULL}. */
  static long under(ScreenArea area) {
    for (long monitor : all()) {
      if (workArea(monitor).contains(area.centerX(), area.centerY())) {
        return monitor;
      }
    }
    return glfwGetPrimaryMonitor();
  }

  /** What task bars and panels leave free. */
  static ScreenArea workArea(long monitor) {
    int[] x = new int[1];
    int[] y = new int[1];
    int[] width = new int[1];
    int[] height = new int[1];
    glfwGetMonitorWorkarea(monitor, x, y, width, height);
    float[] scale = {1};
    if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
      // There alone GLFW gives the size in pixels.
      glfwGetMonitorContentScale(monitor, scale, null);
    }
    return new ScreenArea(x[0], y[0], (int) (width[0] / scale[0]), (int) (height[0] / scale[0]));
  }

  /** The time between two refreshes of the fastest monitor. */
  static long refreshNanos() {
    int rate = USUAL_REFRESH_RATE;
    for (long monitor : all()) {
      GLFWVidMode mode = glfwGetVideoMode(monitor);
      rate = Math.max(rate, mode == null ? 0 : mode.refreshRate());
    }
    return TimeUnit.SECONDS.toNanos(1) / rate;
  }

  private static long[] all() {
    PointerBuffer monitors = glfwGetMonitors();
    if (monitors == null) {
      return new long[0];
    }
    long[] copy = new long[monitors.remaining()];
    monitors.get(copy);
    return copy;
  }
}
