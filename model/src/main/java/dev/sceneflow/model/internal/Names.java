package dev.sceneflow.model.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Names as messages show them. */
public final class Names {
  private Names() {}

  /** The last part of a dotted name. */
  public static String simple(String qualified) {
    return qualified.substring(qualified.lastIndexOf('.') + 1);
  }

  /** A sentence to append to a message, with a leading space, or nothing if no name is near. */
  public static String didYouMean(String typed, Collection<String> valid) {
    return nearest(typed, valid).map(name -> " Did you mean \"" + name + "\"?").orElse("");
  }

  /** The valid name that {@code typed} is most likely a misspelling of, if any is close. */
  public static Optional<String> nearest(String typed, Collection<String> valid) {
    int tolerance = Math.max(2, typed.length() / 3);
    return valid.stream()
        .filter(name -> Math.abs(name.length() - typed.length()) <= tolerance)
        .filter(name -> distance(typed, name) <= tolerance)
        .min(
            Comparator.<String>comparingInt(name -> distance(typed, name))
                .thenComparing(Comparator.naturalOrder()));
  }

  /** Levenshtein's distance, blind to letter case. */
  private static int distance(String first, String second) {
    String from = first.toLowerCase(Locale.ROOT);
    String to = second.toLowerCase(Locale.ROOT);
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int substitution = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(substitution, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
