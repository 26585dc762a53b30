package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import org.lwjgl.glfw.GLFWGamepadState;

/** The real pads. Asking every slot on each frame also finds those attached before the start. */
final class GlfwPads implements Gamepads.Pads {
  private final GLFWGamepadState state = GLFWGamepadState.create();

  @Override
  public boolean read(int slot) {
    return glfwGetGamepadState(slot, state);
  }

  @Override
  public boolean isDown(int button) {
    return state.buttons(button) == GLFW_PRESS;
  }

  @Override
  public float axis(int axis) {
    return state.axes(axis);
  }
}
