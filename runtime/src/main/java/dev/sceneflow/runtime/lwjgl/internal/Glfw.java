package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_ANY_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_COCOA_CHDIR_RESOURCES;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_DEPTH_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_RESIZABLE;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_FRAMEBUFFER;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_STENCIL_BITS;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sceneflow.runtime.lwjgl.WindowException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/**
 * Starts GLFW and makes its window.
 *
 * <p>There is no error callback. The few calls that must succeed are checked, and other errors,
 * such as Wayland's "feature unavailable", do no harm.
 */
final class Glfw {
  private Glfw() {}

  static void start() {
    if (Platform.get() == Platform.LINUX) {
      // Probing for an absent Wayland prints a stray message, and a broken one may have X11 beside
      // it.
      boolean wayland =
          System.getenv("WAYLAND_DISPLAY") != null
              || "wayland".equals(System.getenv("XDG_SESSION_TYPE"));
      if ((wayland && startOn(GLFW_ANY_PLATFORM)) || startOn(GLFW_PLATFORM_X11)) {
        return;
      }
    } else if (startOn(GLFW_ANY_PLATFORM)) {
      return;
    }
    throw new WindowException(
        WindowException.Reason.NO_DISPLAY,
        "There is no display to open a window on ("
            + lastError()
            + "). Run the game on a desktop, or under xvfb-run. Tests can use HeadlessGame, which needs none.",
        null);
  }

  private static boolean startOn(int platform) {
    glfwInitHint(GLFW_PLATFORM, platform);
    // Otherwise macOS changes the folder that the game's relative paths start from.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    try {
      return glfwInit();
    } catch (IllegalStateException e) {
      throw MacFirstThread.wrongThread(e);
    }
  }

  /** Makes a hidden window, and makes its context current. */
  static long createWindow(WindowSetup setup) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_STENCIL_BITS, 8);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_RESIZABLE, setup.resizable() ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, setup.scaled() ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, setup.scaled() ? GLFW_TRUE : GLFW_FALSE);
    setup.hints().apply();
    long window = glfwCreateWindow(setup.width(), setup.height(), setup.title(), NULL, NULL);
    if (window == NULL) {
      throw noOpenGl(lastError(), setup.hints(), null);
    }
    glfwMakeContextCurrent(window);
    return window;
  }

  /** Binds LWJGL to the current context. */
  static void bindOpenGl(WindowHints hints) {
    try {
      if (!GL.createCapabilities(true).OpenGL33) {
        throw noOpenGl("the context is an older one", hints, null);
      }
    } catch (IllegalStateException e) {
      throw noOpenGl(String.valueOf(e.getMessage()), hints, e);
    }
  }

  private static WindowException noOpenGl(
      String detail, WindowHints hints, @Nullable Throwable cause) {
    if (hints.isEmpty()) {
      return noOpenGl(detail, cause);
    }
    return new WindowException(
        WindowException.Reason.NO_OPENGL,
        "No window with OpenGL 3.3 or later could be opened with the hints "
            + hints
            + " ("
            + detail
            + "). Change what GameWindow.hint asks for, or update the graphics driver.",
        cause);
  }

  static WindowException noOpenGl(String detail, @Nullable Throwable cause) {
    return new WindowException(
        WindowException.Reason.NO_OPENGL,
        "No window with OpenGL 3.3 could be opened ("
            + detail
            + "). Update the graphics driver, or install Mesa, which can draw without a graphics card.",
        cause);
  }

  private static String lastError() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      glfwGetError(description);
      return description.get(0) == NULL ? "GLFW gave no reason" : memUTF8(description.get(0));
    }
  }
}
