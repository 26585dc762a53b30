package dev.sceneflow.runtime.world;

import dev.sceneflow.runtime.Cancellable;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * What exists in a place during one visit. The constructor of a scene with {@code definitions} asks
 * for it, and gets a fresh one each time.
 *
 * <p>Triggers are looked at after each update of the scene, while it is the top one. Use the state
 * on the game thread, or in {@code @OnPrepare}. After {@code @OnUnload}, every method but {@link
 * #definition} and {@link #contains} throws an {@link IllegalStateException} that names the scene.
 */
public interface SceneState {
  /** What this state was made from. */
  Definition definition();

  /** Adds an {@linkplain Role#ACTOR actor} with no id, at a z of 0. */
  Entity spawn(String type, float x, float y);

  /** Adds an {@linkplain Role#ACTOR actor} with no id. */
  Entity spawn(String type, float x, float y, float z);

  /**
   * The entity made from the object with this id.
   *
   * @throws NoSuchElementException if there is no such object, or its entity was removed
   */
  Entity entity(String id);

  /** The entity made from the object with this id, if there is one and it is alive. */
  Optional<Entity> findEntity(String id);

  /** The living entities, oldest first. A snapshot, so a loop over it may spawn and remove. */
  List<Entity> entities();

  /** Those of {@link #entities()} that have this type. */
  List<Entity> entities(String type);

  /** Those of {@link #entities()} that are {@linkplain Entity#isInside inside} this trigger. */
  List<Entity> entitiesInside(Trigger trigger);

  /** Whether {@code entity} is alive and belongs to this visit. */
  boolean contains(Entity entity);

  /** Whether an enabled solid box holds this point, with a z of 0. */
  boolean isSolid(float x, float y);

  /** Whether an enabled solid box holds this point. */
  boolean isSolid(float x, float y, float z);

  /** Whether this point, with a z of 0, is on a walkable surface and is not solid. */
  boolean isWalkable(float x, float y);

  /** Whether this point is on a walkable surface and is not solid. */
  boolean isWalkable(float x, float y, float z);

  /** Whether a solid box or a trigger of this place has any effect. All start enabled. */
  boolean isEnabled(Box box);

  /** Turns a solid box, such as a door, or a trigger on or off for the rest of this visit. */
  void setEnabled(Box box, boolean enabled);

  /** Calls {@code listener} once each time an actor or a player comes to touch a trigger. */
  Cancellable onEnter(BiConsumer<? super Trigger, ? super Entity> listener);

  /**
   * Calls {@code listener} once each time an entity that entered a trigger moves out of it, is
   * removed or becomes scenery, or the trigger is disabled. The end of the visit does not count.
   */
  Cancellable onLeave(BiConsumer<? super Trigger, ? super Entity> listener);
}
