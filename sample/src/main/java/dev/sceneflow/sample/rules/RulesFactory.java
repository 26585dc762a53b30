package dev.sceneflow.sample.rules;

/** The service that gives each visit to a place its rules. */
@FunctionalInterface
public interface RulesFactory {
  /** Makes rules that carry {@code journey} on, and show it on {@code display}. */
  Rules create(Journey journey, Display display);

  /** Makes the rules that each journey was begun under. */
  static RulesFactory standard() {
    return (journey, display) ->
        switch (journey.ruleSet()) {
          case HEARTS -> new HeartRules(journey, display);
          case LANTERN -> new LanternRules(journey, display);
        };
  }
}
