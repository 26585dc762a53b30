package dev.sceneflow.runtime.internal.arguments;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Matches a name as someone typed it. */
public final class Spelling {
  private Spelling() {}

  /**
   * The valid name that is equal to {@code typed}, or else the only one that differs just in case
   * and separators.
   */
  public static Optional<String> match(String typed, Collection<String> valid) {
    if (valid.contains(typed)) {
      return Optional.of(typed);
    }
    List<String> alike =
        valid.stream().filter(name -> fold(name).equals(fold(typed))).distinct().toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]", "");
  }
}
