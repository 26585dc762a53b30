package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_MAXIMIZED;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZABLE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowFrameSize;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwRestoreWindow;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.glfw.GLFWVidMode;

/** Where a window is: within a monitor's work area, on a whole monitor, or back where it was. */
final class WindowPlacement {
  private final long window;
  private final int[] frameLeft = new int[1];
  private final int[] frameTop = new int[1];
  private final int[] frameRight = new int[1];
  private final int[] frameBottom = new int[1];
  private ScreenArea windowed = new ScreenArea(0, 0, 1, 1);
  private boolean fullScreen;

  WindowPlacement(long window) {
    this.window = window;
  }

  void center() {
    long monitor = glfwGetPrimaryMonitor();
    if (monitor != NULL && !is(GLFW_MAXIMIZED)) {
      remember();
      place(roomOn(monitor).resized(windowed.width(), windowed.height()), monitor);
    }
  }

  /** In screen coordinates. In full screen, this is the size to return to. */
  void resize(int width, int height) {
    if (!fullScreen) {
      if (is(GLFW_MAXIMIZED)) {
        glfwRestoreWindow(window);
      }
      remember();
    }
    place(windowed.resized(width, height), Monitors.under(windowed));
  }

  void fullScreen(boolean wanted) {
    if (wanted == fullScreen) {
      return;
    }
    fullScreen = wanted;
    if (!wanted) {
      moveToWindowed();
      return;
    }
    remember();
    long monitor = Monitors.under(windowed);
    GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
    if (mode != null) {
      glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }
  }

  private void place(ScreenArea wanted, long monitor) {
    windowed = wanted;
    ScreenArea room = monitor == NULL ? wanted : roomOn(monitor);
    if (room.width() > 0 && room.height() > 0) {
      // A game that forbids resizing counts on its size.
      windowed = (is(GLFW_RESIZABLE) ? wanted.shrunkToFit(room) : wanted).movedInto(room);
    }
    if (!fullScreen) {
      moveToWindowed();
    }
  }

  private void moveToWindowed() {
    glfwSetWindowMonitor(
        window,
        NULL,
        windowed.x(),
        windowed.y(),
        windowed.width(),
        windowed.height(),
        GLFW_DONT_CARE);
  }

  /** Where the window's content can be with all of its frame in view. */
  private ScreenArea roomOn(long monitor) {
    ScreenArea work = Monitors.workArea(monitor);
    return new ScreenArea(
        work.x() + frameLeft[0],
        work.y() + frameTop[0],
        work.width() - frameLeft[0] - frameRight[0],
        work.height() - frameTop[0] - frameBottom[0]);
  }

  /** In full screen a window has neither its own place nor a frame to ask for. */
  private void remember() {
    int[] x = new int[1];
    int[] y = new int[1];
    int[] width = new int[1];
    int[] height = new int[1];
    glfwGetWindowPos(window, x, y);
    glfwGetWindowSize(window, width, height);
    glfwGetWindowFrameSize(window, frameLeft, frameTop, frameRight, frameBottom);
    windowed = new ScreenArea(x[0], y[0], width[0], height[0]);
  }

  private boolean is(int attribute) {
    return glfwGetWindowAttrib(window, attribute) == GLFW_TRUE;
  }
}
