package dev.sceneflow.sample.rules;

/** What the {@link Rules} can show to the player. */
public interface Display {
  /** Shows life as a row of hearts. */
  void showHearts(int left, int total);

  /** Shows life as lantern oil, from 0 to 1. The night closes in as it runs out. */
  void showOil(float left);

  /** Shows what the hero carries. */
  void showPurse(int coins, boolean hasKey);

  /** Shows that the hero was hit, and is safe for a while. */
  void showHit(float safeSeconds);

  /** Shows a line of text for a moment. */
  void announce(String message);
}
