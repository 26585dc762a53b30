package dev.sceneflow.processor.report;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The words that diagrams put on scenes and transitions. */
final class Labels {
  private static final int LONGEST_LINE = 80;
  private static final int LONGEST_UNBROKEN = 24;

  private Labels() {}

  /** Reads like {@code retry(level) if alive}. A name that only repeats the arrow is left out. */
  static String of(TransitionInfo transition, TransitionTable table) {
    List<String> words = new ArrayList<>();
    String call = call(transition, table);
    if (!call.isEmpty()) {
      words.add(call);
    }
    if (transition.afterMillis().isPresent()) {
      words.add(delay(transition.afterMillis().getAsLong()));
    }
    if (transition.condition().isPresent()) {
      words.add("when " + transition.condition().get());
    }
    if (transition.guard().isPresent()) {
      words.add("if " + transition.guard().get());
    }
    if (transition.preload()) {
      words.add("preloaded");
    }
    return String.join(" ", words);
  }

  private static String call(TransitionInfo transition, TransitionTable table) {
    String name = transition.name();
    boolean polled = name.equals(transition.condition().orElse(null));
    if (transition.to().isEmpty()) {
      return polled || name.equals("back") || name.equals("exit") ? "" : name;
    }
    SceneInfo target = table.scene(transition.to().get());
    String shown = polled || name.equalsIgnoreCase("to" + target.simpleName()) ? "" : name;
    if (target.arguments().isEmpty()) {
      return shown;
    }
    List<String> arguments = new ArrayList<>();
    for (SceneInfo.Argument argument : target.arguments()) {
      arguments.add(argument.name());
    }
    return shown + "(" + String.join(", ", arguments) + ")";
  }

  private static String delay(long millis) {
    if (millis < 1000) {
      return millis == 0 ? "at once" : "after " + millis + " ms";
    }
    return "after " + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
  }

  /** Breaks a long label after its arguments, since one wide label widens the whole drawing. */
  static List<String> wrapped(String label) {
    int end = label.indexOf(") ") + 1;
    return end == 0 || label.length() <= LONGEST_UNBROKEN
        ? List.of(label)
        : List.of(label.substring(0, end), label.substring(end + 1));
  }

  static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The text as one line of bounded length, without the characters that XML forbids. */
  static String line(String text) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (line.length() >= LONGEST_LINE) {
        return line.append('…').toString();
      }
      if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029) {
        line.append(' ');
      } else if (c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE) {
        line.appendCodePoint(0xFFFD);
      } else {
        line.appendCodePoint(c);
      }
    }
    return line.toString().strip();
  }
}
