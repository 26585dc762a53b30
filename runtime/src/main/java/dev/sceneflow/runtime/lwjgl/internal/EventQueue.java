package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.GLFW_HOVERED;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;

import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorEnterCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;
import org.lwjgl.glfw.GLFWWindowFocusCallback;

/** Hears the keyboard and the mouse. Callbacks only queue, so no scene ever runs inside GLFW. */
final class EventQueue {
  /** A window manager gives a new window the focus a little after it is shown. */
  private static final long FOCUS_PATIENCE_NANOS = 1_000_000_000;

  private final Queue<InputEvent> queue = new ArrayDeque<>();
  private final ButtonCodes buttons = new ButtonCodes();
  private final GlfwCallbacks callbacks = new GlfwCallbacks();
  private float screenRatio = 1;
  private boolean polled;
  private boolean focused = true;
  private boolean focusKnown;
  private long firstPollNanos;

  EventQueue() {
    callbacks.add(
        GLFW::nglfwSetKeyCallback,
        GLFWKeyCallback.create(
            (w, key, scancode, action, modifiers) -> onButton(buttons.key(key), action)));
    callbacks.add(
        GLFW::nglfwSetMouseButtonCallback,
        GLFWMouseButtonCallback.create(
            (w, button, action, modifiers) -> onButton(ButtonCodes.mouse(button), action)));
    callbacks.add(
        GLFW::nglfwSetCharCallback, GLFWCharCallback.create((w, code) -> onCharacter(code)));
    callbacks.add(
        GLFW::nglfwSetCursorPosCallback, GLFWCursorPosCallback.create((w, x, y) -> onCursor(x, y)));
    callbacks.add(
        GLFW::nglfwSetCursorEnterCallback,
        GLFWCursorEnterCallback.create((w, inside) -> onCursorEnter(inside)));
    callbacks.add(
        GLFW::nglfwSetScrollCallback,
        GLFWScrollCallback.create(
            (w, x, y) -> queue.add(new InputEvent.Scrolled((float) x, (float) y))));
    callbacks.add(
        GLFW::nglfwSetWindowFocusCallback,
        GLFWWindowFocusCallback.create((w, now) -> onFocus(now)));
  }

  void listenTo(long window) {
    callbacks.install(window);
  }

  void poll(long window) {
    if (!polled) {
      polled = true;
      firstPollNanos = System.nanoTime();
      // A click can come before any movement.
      locateCursor(window);
      onCursorEnter(glfwGetWindowAttrib(window, GLFW_HOVERED) == GLFW_TRUE);
    }
    glfwPollEvents();
    if (!focusKnown && System.nanoTime() - firstPollNanos > FOCUS_PATIENCE_NANOS) {
      focusKnown = true;
      // Pads stay live, since a desktop with no keyboard never gives the focus.
      queue.add(new FocusChanged(glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE));
    }
  }

  void locateCursor(long window) {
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

  void fit(WindowMetrics metrics) {
    screenRatio = metrics.screenRatio();
  }

  void stopListeningTo(long window) {
    callbacks.uninstall(window);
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

  private void onCursorEnter(boolean inside) {
    if (!inside) {
      queue.add(new InputEvent.PointerLeft());
    }
  }

  private void onCursor(double x, double y) {
    queue.add(new InputEvent.PointerMoved((float) x / screenRatio, (float) y / screenRatio));
  }

  private void onFocus(boolean now) {
    focused = now;
    focusKnown = true;
    queue.add(new FocusChanged(now));
  }

  /** Keeps a change of focus in order with the presses around it. */
  record FocusChanged(boolean focused) implements InputEvent {}
}
