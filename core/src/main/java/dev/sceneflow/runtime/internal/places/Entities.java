package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.runtime.world.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A visit's entities, and the slots that they live in. */
final class Entities {
  private final List<Body> slots = new ArrayList<>();
  private final Deque<Body> vacant = new ArrayDeque<>();
  private final Set<Entity> living = new LinkedHashSet<>();
  private final Map<String, Entity> byId = new HashMap<>();

  // Snapshots last until the next spawn or removal, so asking in each frame allocates nothing.
  private final Map<String, List<Entity>> snapshotsByType = new HashMap<>();
  private @Nullable List<Entity> snapshot;

  /** Every slot, vacant or not. A slot never changes its place in the list. */
  List<Body> slots() {
    return slots;
  }

  Body takeSlot() {
    Body body = vacant.poll();
    if (body == null) {
      body = new Body();
      slots.add(body);
    }
    return body;
  }

  void add(EntityHandle entity, Body body) {
    body.handle = entity;
    living.add(entity);
    if (!entity.id().isEmpty()) {
      byId.put(entity.id(), entity);
    }
    changed(entity);
  }

  void remove(EntityHandle entity, Body body) {
    body.vacate();
    vacant.push(body);
    living.remove(entity);
    byId.remove(entity.id());
    changed(entity);
  }

  @Nullable Entity withId(String id) {
    return byId.get(id);
  }

  List<Entity> all() {
    if (snapshot == null) {
      snapshot = List.copyOf(living);
    }
    return snapshot;
  }

  List<Entity> ofType(String type) {
    List<Entity> found = snapshotsByType.get(type);
    if (found == null) {
      found =
          living.stream().filter(entity -> entity.type().equals(type)).collect(toImmutableList());
      snapshotsByType.put(type, found);
    }
    return found;
  }

  /** Makes every handle stale, and lets go of all that a kept handle would otherwise hold on to. */
  void clear() {
    slots.forEach(Body::vacate);
    slots.clear();
    vacant.clear();
    living.clear();
    byId.clear();
    snapshotsByType.clear();
    snapshot = null;
  }

  private void changed(Entity entity) {
    snapshot = null;
    snapshotsByType.remove(entity.type());
  }
}
