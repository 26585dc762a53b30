package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** GLFW's codes for keys and mouse buttons. */
final class ButtonCodes {
  private static final MouseButton[] MOUSE_BUTTONS = {
    MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD
  };

  private final @Nullable Key[] keys = new Key[GLFW.GLFW_KEY_LAST + 1];

  ButtonCodes() {
    run(GLFW.GLFW_KEY_A, Key.A, Key.Z);
    run(GLFW.GLFW_KEY_0, Key.DIGIT_0, Key.DIGIT_9);
    run(GLFW.GLFW_KEY_F1, Key.F1, Key.F12);
    run(GLFW.GLFW_KEY_F13, Key.F13, Key.F25);
    run(GLFW.GLFW_KEY_WORLD_1, Key.WORLD_1, Key.WORLD_2);
    run(GLFW.GLFW_KEY_KP_0, Key.NUMPAD_0, Key.NUMPAD_EQUAL);
    run(GLFW.GLFW_KEY_LEFT_SHIFT, Key.LEFT_SHIFT, Key.RIGHT_SUPER);
    keys[GLFW.GLFW_KEY_UP] = Key.UP;
    keys[GLFW.GLFW_KEY_DOWN] = Key.DOWN;
    keys[GLFW.GLFW_KEY_LEFT] = Key.LEFT;
    keys[GLFW.GLFW_KEY_RIGHT] = Key.RIGHT;
    keys[GLFW.GLFW_KEY_SPACE] = Key.SPACE;
    keys[GLFW.GLFW_KEY_ENTER] = Key.ENTER;
    keys[GLFW.GLFW_KEY_ESCAPE] = Key.ESCAPE;
    keys[GLFW.GLFW_KEY_TAB] = Key.TAB;
    keys[GLFW.GLFW_KEY_BACKSPACE] = Key.BACKSPACE;
    keys[GLFW.GLFW_KEY_INSERT] = Key.INSERT;
    keys[GLFW.GLFW_KEY_DELETE] = Key.DELETE;
    keys[GLFW.GLFW_KEY_HOME] = Key.HOME;
    keys[GLFW.GLFW_KEY_END] = Key.END;
    keys[GLFW.GLFW_KEY_PAGE_UP] = Key.PAGE_UP;
    keys[GLFW.GLFW_KEY_PAGE_DOWN] = Key.PAGE_DOWN;
    keys[GLFW.GLFW_KEY_APOSTROPHE] = Key.APOSTROPHE;
    keys[GLFW.GLFW_KEY_COMMA] = Key.COMMA;
    keys[GLFW.GLFW_KEY_MINUS] = Key.MINUS;
    keys[GLFW.GLFW_KEY_PERIOD] = Key.PERIOD;
    keys[GLFW.GLFW_KEY_SLASH] = Key.SLASH;
    keys[GLFW.GLFW_KEY_SEMICOLON] = Key.SEMICOLON;
    keys[GLFW.GLFW_KEY_EQUAL] = Key.EQUAL;
    keys[GLFW.GLFW_KEY_LEFT_BRACKET] = Key.LEFT_BRACKET;
    keys[GLFW.GLFW_KEY_BACKSLASH] = Key.BACKSLASH;
    keys[GLFW.GLFW_KEY_RIGHT_BRACKET] = Key.RIGHT_BRACKET;
    keys[GLFW.GLFW_KEY_GRAVE_ACCENT] = Key.GRAVE_ACCENT;
    keys[GLFW.GLFW_KEY_CAPS_LOCK] = Key.CAPS_LOCK;
    keys[GLFW.GLFW_KEY_SCROLL_LOCK] = Key.SCROLL_LOCK;
    keys[GLFW.GLFW_KEY_NUM_LOCK] = Key.NUM_LOCK;
    keys[GLFW.GLFW_KEY_PRINT_SCREEN] = Key.PRINT_SCREEN;
    keys[GLFW.GLFW_KEY_PAUSE] = Key.PAUSE;
    keys[GLFW.GLFW_KEY_MENU] = Key.MENU;
  }

  /** Null for a key that has no name here, such as a media key, whose code is -1. */
  @Nullable Key key(int code) {
    return code >= 0 && code < keys.length ? keys[code] : null;
  }

  static @Nullable MouseButton mouse(int code) {
    return code >= 0 && code < MOUSE_BUTTONS.length ? MOUSE_BUTTONS[code] : null;
  }

  /** For keys that GLFW numbers in the order of {@link Key}. */
  private void run(int firstCode, Key first, Key last) {
    int code = firstCode;
    for (Key key : EnumSet.range(first, last)) {
      keys[code++] = key;
    }
  }
}
