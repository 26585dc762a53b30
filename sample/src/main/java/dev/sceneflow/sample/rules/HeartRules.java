package dev.sceneflow.sample.rules;

/** Each hit takes a heart, and time costs nothing. */
final class HeartRules extends CommonRules {
  private static final int HEARTS = 4;

  HeartRules(Journey journey, Display display) {
    super(journey, display);
  }

  @Override
  float hitCost() {
    return 1f / HEARTS;
  }

  @Override
  void showLife(float life) {
    display.showHearts(Math.round(life * HEARTS), HEARTS);
  }
}
