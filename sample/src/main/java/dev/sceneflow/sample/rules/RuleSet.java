package dev.sceneflow.sample.rules;

/** The ways to play. */
public enum RuleSet {
  HEARTS("Hearts", "You have four hearts, and all the time that you like."),
  LANTERN(
      "Lantern", "Your oil burns away. A hit spills some, and a slain monster gives some back.");

  private final String label;
  private final String summary;

  RuleSet(String label, String summary) {
    this.label = label;
    this.summary = summary;
  }

  /** Its name in menus. */
  public String label() {
    return label;
  }

  /** One line that explains it. */
  public String summary() {
    return summary;
  }

  /** The one after it, and after the last the first. */
  public RuleSet next() {
    return switch (this) {
      case HEARTS -> LANTERN;
      case LANTERN -> HEARTS;
    };
  }
}
