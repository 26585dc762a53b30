package dev.sceneflow.processor.report.content;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The words that diagrams put on scenes and transitions. */
public final class Labels {
  private static final int LONGEST_LINE = 80;
  private static final int LONGEST_UNBROKEN = 24;

  private Labels() {}

  /** Reads like {@code retry(level) if alive}. A name that only repeats the arrow is left out. */
  public static String of(TransitionInfo transition, TransitionTable table) {
    List<String> words = new ArrayList<>(List.of(call(transition, table)));
    transition.afterMillis().ifPresent(millis -> words.add(delay(millis)));
    transition.condition().ifPresent(method -> words.add("when " + method));
    transition.guard().ifPresent(method -> words.add("if " + method));
    transition.renew().ifPresent(group -> words.add("renews " + Names.simple(group)));
    transition.via().ifPresent(scene -> words.add("via " + Names.simple(scene)));
    if (transition.preload()) {
      words.add("preloaded");
    }
    return String.join(" ", words).stripLeading();
  }

  private static String call(TransitionInfo transition, TransitionTable table) {
    String name = transition.name();
    boolean polled = name.equals(transition.condition().orElse(null));
    if (transition.to().isEmpty()) {
      return polled || name.equals("back") || name.equals("exit") ? "" : name;
    }
    SceneInfo target = table.scene(transition.to().get());
    String shown = polled || name.equalsIgnoreCase("to" + target.simpleName()) ? "" : name;
    List<String> arguments = target.arguments().stream().map(SceneInfo.Argument::name).toList();
    return arguments.isEmpty() ? shown : shown + "(" + String.join(", ", arguments) + ")";
  }

  private static String delay(long millis) {
    if (millis < 1000) {
      return millis == 0 ? "at once" : "after " + millis + " ms";
    }
    return "after " + BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
  }

  /** Breaks a long label after its arguments, since one wide label widens the whole drawing. */
  public static List<String> wrapped(String label) {
    int end = label.indexOf(") ") + 1;
    return end == 0 || label.length() <= LONGEST_UNBROKEN
        ? List.of(label)
        : List.of(label.substring(0, end), label.substring(end + 1));
  }

  /** Reads like {@code 2 scenes}. */
  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The text as one line of bounded length, without the characters that XML forbids. */
  public static String line(String text) {
    StringBuilder line = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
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
