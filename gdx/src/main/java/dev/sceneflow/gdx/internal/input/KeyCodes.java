package dev.sceneflow.gdx.internal.input;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Input.Keys;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** libGDX's codes for keys and mouse buttons. */
final class KeyCodes {
  /** In the order of libGDX's numbers. */
  static final List<MouseButton> BUTTONS =
      List.of(
          MouseButton.LEFT,
          MouseButton.RIGHT,
          MouseButton.MIDDLE,
          MouseButton.BACK,
          MouseButton.FORWARD);

  private static final @Nullable Key[] KEYS = new Key[Keys.MAX_KEYCODE + 1];
  private static final Map<Key, Integer> CODES = new EnumMap<>(Key.class);

  static {
    for (Key key : Key.values()) {
      CODES.put(key, Keys.UNKNOWN);
    }
    run(Keys.A, Key.A, Key.Z);
    run(Keys.NUM_0, Key.DIGIT_0, Key.DIGIT_9);
    run(Keys.F1, Key.F1, Key.F12);
    run(Keys.F13, Key.F13, Key.F24);
    run(Keys.UP, Key.UP, Key.RIGHT);
    run(Keys.NUMPAD_0, Key.NUMPAD_0, Key.NUMPAD_9);
    run(Keys.NUMPAD_DIVIDE, Key.NUMPAD_DIVIDE, Key.NUMPAD_ADD);
    run(Keys.WORLD_1, Key.WORLD_1, Key.WORLD_2);
    pair(Keys.SPACE, Key.SPACE);
    pair(Keys.ENTER, Key.ENTER);
    pair(Keys.ESCAPE, Key.ESCAPE);
    pair(Keys.TAB, Key.TAB);
    pair(Keys.BACKSPACE, Key.BACKSPACE);
    pair(Keys.INSERT, Key.INSERT);
    pair(Keys.FORWARD_DEL, Key.DELETE);
    pair(Keys.HOME, Key.HOME);
    pair(Keys.END, Key.END);
    pair(Keys.PAGE_UP, Key.PAGE_UP);
    pair(Keys.PAGE_DOWN, Key.PAGE_DOWN);
    pair(Keys.APOSTROPHE, Key.APOSTROPHE);
    pair(Keys.COMMA, Key.COMMA);
    pair(Keys.MINUS, Key.MINUS);
    pair(Keys.PERIOD, Key.PERIOD);
    pair(Keys.SLASH, Key.SLASH);
    pair(Keys.SEMICOLON, Key.SEMICOLON);
    pair(Keys.EQUALS, Key.EQUAL);
    pair(Keys.LEFT_BRACKET, Key.LEFT_BRACKET);
    pair(Keys.BACKSLASH, Key.BACKSLASH);
    pair(Keys.RIGHT_BRACKET, Key.RIGHT_BRACKET);
    pair(Keys.GRAVE, Key.GRAVE_ACCENT);
    pair(Keys.SHIFT_LEFT, Key.LEFT_SHIFT);
    pair(Keys.SHIFT_RIGHT, Key.RIGHT_SHIFT);
    pair(Keys.CONTROL_LEFT, Key.LEFT_CONTROL);
    pair(Keys.CONTROL_RIGHT, Key.RIGHT_CONTROL);
    pair(Keys.ALT_LEFT, Key.LEFT_ALT);
    pair(Keys.ALT_RIGHT, Key.RIGHT_ALT);
    // libGDX has one code for the two, which arrives as the left.
    pair(Keys.SYM, Key.RIGHT_SUPER);
    pair(Keys.SYM, Key.LEFT_SUPER);
    pair(Keys.CAPS_LOCK, Key.CAPS_LOCK);
    pair(Keys.SCROLL_LOCK, Key.SCROLL_LOCK);
    pair(Keys.NUM_LOCK, Key.NUM_LOCK);
    pair(Keys.PRINT_SCREEN, Key.PRINT_SCREEN);
    pair(Keys.PAUSE, Key.PAUSE);
    pair(Keys.MENU, Key.MENU);
    pair(Keys.NUMPAD_DOT, Key.NUMPAD_DECIMAL);
    pair(Keys.NUMPAD_ENTER, Key.NUMPAD_ENTER);
    pair(Keys.NUMPAD_EQUALS, Key.NUMPAD_EQUAL);
    pair(Keys.BACK, Key.BACK);
  }

  private KeyCodes() {}

  /** Null for a key that SceneFlow has no name for, such as a phone's volume key. */
  static @Nullable Key key(int code) {
    return code >= 0 && code < KEYS.length ? KEYS[code] : null;
  }

  static int code(Key key) {
    return requireNonNull(CODES.get(key));
  }

  /** The control character that libGDX types for a key, which a text field edits by; or 0. */
  static char controlCharacter(Key key) {
    return switch (key) {
      case BACKSPACE -> '\b';
      case TAB -> '\t';
      case ENTER, NUMPAD_ENTER -> '\n';
      case DELETE -> 127;
      default -> 0;
    };
  }

  /** The reverse. Some backends type a carriage return for Enter. */
  static @Nullable Key keyThatTypes(char control) {
    return switch (control) {
      case '\b' -> Key.BACKSPACE;
      case '\t' -> Key.TAB;
      case '\n', '\r' -> Key.ENTER;
      case 127 -> Key.DELETE;
      default -> null;
    };
  }

  private static void run(int firstCode, Key first, Key last) {
    int code = firstCode;
    for (Key key : EnumSet.range(first, last)) {
      pair(code++, key);
    }
  }

  private static void pair(int code, Key key) {
    KEYS[code] = key;
    CODES.put(key, code);
  }
}
