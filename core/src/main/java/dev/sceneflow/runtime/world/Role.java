package dev.sceneflow.runtime.world;

/** What triggers make of an entity. */
public enum Role {
  /** Triggers ignore it. A definition's objects start so. */
  SCENERY,
  /** Triggers report it entering and leaving. Spawned entities start so. */
  ACTOR,
  /** Like {@link #ACTOR}, and it fires the transition of a trigger that it enters. */
  PLAYER
}
