package dev.sceneflow.runtime.world;

import org.joml.Vector3fc;

/**
 * A handle on something that exists during one visit: a circle, or in 3D a sphere.
 *
 * <p>Once the entity is removed or its visit has ended, the handle is stale for good and never
 * comes to mean another entity. {@link #isAlive}, {@link #id} and {@link #type} still answer,
 * {@link #remove} does nothing, and the other methods throw an {@link IllegalStateException} that
 * names the scene. Coordinates must be finite.
 */
public interface Entity extends Part {
  /** Whether it still exists. */
  boolean isAlive();

  /** Its centre's x. */
  float x();

  /** Its centre's y. */
  float y();

  /** Its centre's z. */
  float z();

  /** A copy of its centre. */
  Vector3fc position();

  /** The distance between its centre and that of another entity of the same visit. */
  float distanceTo(Entity other);

  /** Puts it here, whatever is in the way. Its z stays. */
  Entity moveTo(float x, float y);

  /** Puts it here, whatever is in the way. */
  Entity moveTo(float x, float y, float z);

  /** Like {@link #walk(float, float, float)}, with no change of z. */
  boolean walk(float dx, float dy);

  /**
   * Moves it as far as it can go, keeping its radius out of solid boxes and its centre on walkable
   * surfaces. Where one axis is blocked it slides along the others. An entity that starts in a wall
   * or off every surface can walk out. Entities do not block each other.
   *
   * @return whether it went the whole way
   */
  boolean walk(float dx, float dy, float dz);

  /** How far it reaches from its centre, for solid boxes and triggers; 0 at first. */
  float radius();

  /** Sets how far it reaches from its centre. */
  Entity radius(float radius);

  /** What triggers make of it. */
  Role role();

  /**
   * Sets what triggers make of it. A new player that is on a trigger already does not fire its
   * transition until it has left and come back.
   */
  Entity role(Role role);

  /** Whether it has entered {@code trigger} and not left it, as of the last update's end. */
  boolean isInside(Trigger trigger);

  /** Its object's properties, with the changes made so far in this visit. */
  @Override
  PropertyMap properties();

  /** Sets a property for the rest of this visit. */
  Entity property(String key, String value);

  /** Sets a property for the rest of this visit. */
  Entity property(String key, int value);

  /** Sets a property for the rest of this visit. */
  Entity property(String key, float value);

  /** Sets a property for the rest of this visit. */
  Entity property(String key, boolean value);

  /**
   * Ends it. First, while it is still alive, listeners hear it leave each trigger that it is in.
   */
  void remove();
}
