package dev.sceneflow.benchmarks.peers;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;

/** The least that LWJGL can do: open a window and clear it. */
public final class LwjglWindow {
  private LwjglWindow() {}

  public static void main(String[] args) {
    long window = GLFW.glfwInit() ? GLFW.glfwCreateWindow(1280, 720, "LWJGL", 0, 0) : 0;
    if (window == 0) {
      throw new IllegalStateException("GLFW opened no window.");
    }
    GLFW.glfwMakeContextCurrent(window);
    GL.createCapabilities();
    GLFW.glfwSwapInterval(0);
    GL11C.glClear(GL11C.GL_COLOR_BUFFER_BIT);
    GLFW.glfwSwapBuffers(window);
    GLFW.glfwPollEvents();
    System.out.println("shown");
    GLFW.glfwTerminate();
  }
}
