package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.GLFW_INVALID_ENUM;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHintString;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The hints that a game has for GLFW. Collecting them loads nothing native. */
public final class WindowHints {
  private final Map<Integer, Object> values = new LinkedHashMap<>();

  public void put(int hint, int value) {
    values.put(hint, value);
  }

  public void put(int hint, String value) {
    values.put(hint, value);
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** Sets them for the next window. */
  void apply() {
    values.forEach(WindowHints::set);
  }

  private static void set(int hint, Object value) {
    int unusedEarlierError = glfwGetError(null);
    if (value instanceof Integer number) {
      glfwWindowHint(hint, number);
    } else {
      glfwWindowHintString(hint, value.toString());
    }
    if (glfwGetError(null) == GLFW_INVALID_ENUM) {
      throw new IllegalArgumentException(
          "GLFW has no window hint "
              + describe(hint, value)
              + ". Give GameWindow.hint a constant such as GLFW_SAMPLES, and then a value of that hint's type.");
    }
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .map(entry -> describe(entry.getKey(), entry.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String describe(int hint, Object value) {
    return String.format("0x%X = %s", hint, value);
  }
}
