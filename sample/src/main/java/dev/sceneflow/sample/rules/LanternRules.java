package dev.sceneflow.sample.rules;

/** A race against a lantern that burns down. */
final class LanternRules extends CommonRules {
  private static final float SECONDS_OF_OIL = 100;
  private static final float SECONDS_SPILLED = 12;
  private static final float SECONDS_REGAINED = 6;

  LanternRules(Journey journey, Display display) {
    super(journey, display);
  }

  @Override
  public void tick(float seconds) {
    super.tick(seconds);
    changeLife(-seconds / SECONDS_OF_OIL);
  }

  @Override
  public void monsterSlain() {
    super.monsterSlain();
    changeLife(SECONDS_REGAINED / SECONDS_OF_OIL);
  }

  @Override
  float hitCost() {
    return SECONDS_SPILLED / SECONDS_OF_OIL;
  }

  @Override
  void showLife(float life) {
    display.showOil(life);
  }
}
