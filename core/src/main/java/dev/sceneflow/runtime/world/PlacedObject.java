package dev.sceneflow.runtime.world;

import org.joml.Vector3fc;

/** An object as its definition has it. Its live copy is an {@link Entity}. */
public interface PlacedObject extends Part {
  /** Where it is as each visit starts. */
  Vector3fc position();
}
