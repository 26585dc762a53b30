package dev.sceneflow.sample.rules;

/** What the play scene tells the rules, and asks of them. They answer through a {@link Display}. */
public interface Rules {
  /** Shows everything afresh, since the shop may have changed the journey. */
  void resume();

  /** Lets play time pass. */
  void tick(float seconds);

  /** A monster or a bramble is touching the hero. */
  void hazardTouched();

  /** The hero's sword has hit a monster. */
  void monsterSlain();

  /** The hero is on the coin with this id, which is unique in the whole world. */
  void coinFound(String id);

  /** The hero is at the crypt's door. */
  void doorReached();

  /** The hero is on the ember. */
  void emberFound();

  /** Whether the coin with this id was found earlier. */
  boolean isFound(String id);

  /** Whether the crypt's door opens. */
  boolean hasKey();

  /** Whether the adventure has ended well. */
  boolean isWon();

  /** Whether it has ended badly. */
  boolean isLost();
}
