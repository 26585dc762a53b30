package dev.sceneflow.runtime.world;

/** Something in a place, with the labels and data that the game gave it. */
public interface Part {
  /** Its id, which no other part in the same list of its file has; empty if it has none. */
  String id();

  /** What the game takes it for, such as {@code "chest"} or {@code "water"}; empty if not given. */
  String type();

  /** The game's own data about it. */
  PropertyMap properties();
}
