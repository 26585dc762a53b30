package dev.sceneflow.runtime.input;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Spells buttons for a player. */
final class ButtonNames {
  /** A prompt asks for its button's name in each frame. */
  private static final Map<Button, String> NAMES = new ConcurrentHashMap<>();

  private ButtonNames() {}

  static String of(Button button) {
    return NAMES.computeIfAbsent(button, ButtonNames::spell);
  }

  private static String spell(Button button) {
    String words =
        Arrays.stream(button.toString().split("_"))
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
            .collect(joining(" "));
    if (button instanceof MouseButton) {
      return words + " Mouse Button";
    } else if (button instanceof PadButton) {
      return words.startsWith("Dpad")
          ? words.replace("Dpad", "D-Pad")
          : "Pad " + words.replace("Thumb", "Stick");
    }
    return words.replace("Digit ", "").replace("Control", "Ctrl").replace("World", "International");
  }
}
