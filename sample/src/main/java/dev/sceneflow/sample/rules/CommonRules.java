package dev.sceneflow.sample.rules;

/** What both rule sets agree on. They differ in what life is, and what costs it. */
abstract class CommonRules implements Rules {
  static final float SAFE_SECONDS = 1;

  final Display display;
  private final Journey journey;
  private float safeUntil;

  CommonRules(Journey journey, Display display) {
    this.journey = journey;
    this.display = display;
  }

  /** The share of a whole life that one hit takes. */
  abstract float hitCost();

  abstract void showLife(float life);

  final void changeLife(float change) {
    journey.life = Math.max(0, Math.min(1, journey.life + change));
    showLife(journey.life);
  }

  @Override
  public final void resume() {
    showLife(journey.life);
    changeCoins(0);
  }

  @Override
  public void tick(float seconds) {
    journey.seconds += seconds;
  }

  @Override
  public final void hazardTouched() {
    if (journey.seconds >= safeUntil) {
      safeUntil = journey.seconds + SAFE_SECONDS;
      changeLife(-hitCost());
      display.showHit(SAFE_SECONDS);
    }
  }

  /** Monsters return on each visit, so a hero who has spent every coin can still earn the key. */
  @Override
  public void monsterSlain() {
    changeCoins(1);
  }

  @Override
  public final void coinFound(String id) {
    if (journey.found.add(id)) {
      changeCoins(1);
    }
  }

  @Override
  public final void doorReached() {
    if (!journey.hasKey) {
      display.announce(
          "Locked. The shop in town sells the key for " + Ware.KEY.price() + " coins.");
    }
  }

  @Override
  public final void emberFound() {
    journey.hasEmber = true;
  }

  @Override
  public final boolean isFound(String id) {
    return journey.found.contains(id);
  }

  @Override
  public final boolean hasKey() {
    return journey.hasKey;
  }

  @Override
  public final boolean isWon() {
    return journey.hasEmber;
  }

  @Override
  public final boolean isLost() {
    return journey.life == 0 && !isWon();
  }

  private void changeCoins(int change) {
    journey.coins += change;
    display.showPurse(journey.coins, journey.hasKey);
    if (change > 0 && journey.coins == Ware.KEY.price() && !journey.hasKey) {
      display.announce("That is enough for the key. Back to the shop!");
    }
  }
}
