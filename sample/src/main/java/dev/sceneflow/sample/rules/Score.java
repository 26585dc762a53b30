package dev.sceneflow.sample.rules;

import java.util.Locale;

/** How well one adventure went. */
public record Score(int points, int seconds, RuleSet ruleSet) {
  /** The time taken, such as {@code 1:07}. */
  public String time() {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}
