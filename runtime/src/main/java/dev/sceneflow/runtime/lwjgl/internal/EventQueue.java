package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;

import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.glfw.GLFWWindowFocusCallback;
import org.lwjgl.system.Callback;

/** Hears the keyboard and the mouse. Callbacks only queue, so no scene ever runs inside GLFW. */
final class EventQueue {
  private final Queue<InputEvent> queue = new ArrayDeque<>();
  private final ButtonCodes buttons = new ButtonCodes();
  private final Supplier<WindowMetrics> metrics;
  private final List<Callback> callbacks;
  private boolean focused = true;

  EventQueue(long window, Supplier<WindowMetrics> metrics) {
    this.metrics = metrics;
    callbacks =
        List.of(
            GLFWKeyCallback.create(
                    (w, key, scancode, action, modifiers) -> onButton(buttons.key(key), action))
                .set(window),
            GLFWMouseButtonCallback.create(
                    (w, button, action, modifiers) -> onButton(ButtonCodes.mouse(button), action))
                .set(window),
            GLFWCharCallback.create((w, character) -> onCharacter(character)).set(window),
            GLFWCursorPosCallback.create((w, x, y) -> onCursor(x, y)).set(window),
            GLFWScrollCallback.create(
                    (w, x, y) -> queue.add(new InputEvent.Scrolled((float) x, (float) y)))
                .set(window),
            GLFWWindowFocusCallback.create((w, now) -> onFocus(now)).set(window));

    // A click can come before any movement.
    double[] x = new double[1];
    double[] y = new double[1];
    glfwGetCursorPos(window, x, y);
    onCursor(x[0], y[0]);
  }

  /** Takes the oldest event. */
  @Nullable InputEvent next() {
    return queue.poll();
  }

  boolean isFocused() {
    return focused;
  }

  /** Frees the callbacks, once their window has gone. */
  void free() {
    callbacks.forEach(callback -> callback.free());
  }

  private void onButton(@Nullable Button button, int action) {
    if (button == null) {
      return;
    }
    if (action == GLFW_PRESS) {
      queue.add(new InputEvent.Pressed(button));
    } else if (action == GLFW_RELEASE) {
      queue.add(new InputEvent.Released(button));
    } else if (button instanceof Key key) {
      queue.add(new InputEvent.Repeated(key));
    }
  }

  private void onCharacter(int character) {
    if (Character.isValidCodePoint(character)) {
      queue.add(new InputEvent.Typed(Character.toString(character)));
    }
  }

  private void onCursor(double x, double y) {
    float ratio = metrics.get().screenRatio();
    queue.add(new InputEvent.PointerMoved((float) x / ratio, (float) y / ratio));
  }

  private void onFocus(boolean now) {
    focused = now;
    if (!now) {
      queue.add(new FocusLost());
    }
  }

  /** Keeps the loss of focus in order with the presses around it. */
  record FocusLost() implements InputEvent {}
}
