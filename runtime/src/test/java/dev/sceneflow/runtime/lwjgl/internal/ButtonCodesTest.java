package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Key;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

final class ButtonCodesTest {
  @Test
  void everyKeyOfGlfwCanBeBound() throws IllegalAccessException {
    ButtonCodes buttons = new ButtonCodes();
    List<Key> keys = new ArrayList<>();
    for (Field field : GLFW.class.getFields()) {
      if (field.getName().matches("GLFW_KEY_(?!UNKNOWN|LAST).*")) {
        keys.add(buttons.key(field.getInt(null)));
      }
    }
    assertThat(keys).containsExactlyElementsIn(EnumSet.complementOf(EnumSet.of(Key.BACK)));
  }
}
