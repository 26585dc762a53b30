package dev.sceneflow.runtime.input;

/** Anything that is up or down. */
public sealed interface Button permits Key, MouseButton, PadButton {
  /**
   * A name to show a player, in English, that no other button has: "Left Shift", "Right Mouse
   * Button", "Pad A". A key has its name on a US keyboard. To store a button, use its enum's name.
   */
  default String displayName() {
    return ButtonNames.of(this);
  }
}
