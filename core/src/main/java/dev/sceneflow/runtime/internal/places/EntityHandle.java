package dev.sceneflow.runtime.internal.places;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.PropertyMap;
import dev.sceneflow.runtime.world.Role;
import dev.sceneflow.runtime.world.Trigger;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One generation of a {@link Body}. */
final class EntityHandle implements Entity {
  private final LiveState state;
  private final Body body;
  private final long generation;
  private final String id;
  private final String type;
  private JsonProperties properties;
  private boolean removing;

  EntityHandle(LiveState state, Body body, String id, String type, JsonProperties properties) {
    this.state = state;
    this.body = body;
    this.generation = body.generation;
    this.id = id;
    this.type = type;
    this.properties = properties;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String type() {
    return type;
  }

  @Override
  public boolean isAlive() {
    return generation == body.generation;
  }

  @Override
  public float x() {
    return live().x;
  }

  @Override
  public float y() {
    return live().y;
  }

  @Override
  public float z() {
    return live().z;
  }

  @Override
  public Vector3fc position() {
    return new Vector3f(x(), y(), z());
  }

  @Override
  public float distanceTo(Entity other) {
    float distance = Vector3f.distance(x(), y(), z(), other.x(), other.y(), other.z());
    if (!state.contains(other)) {
      throw new IllegalArgumentException(
          "The " + other + " belongs to another visit than the " + this + " of " + state + ".");
    }
    return distance;
  }

  @Override
  public Entity moveTo(float x, float y) {
    return moveTo(x, y, z());
  }

  @Override
  public Entity moveTo(float x, float y, float z) {
    state.checkFinite(x, y, z);
    live().moveTo(x, y, z);
    return this;
  }

  @Override
  public boolean walk(float dx, float dy) {
    return walk(dx, dy, 0);
  }

  @Override
  public boolean walk(float dx, float dy, float dz) {
    state.checkFinite(x() + dx, y() + dy, z() + dz);
    return state.terrain().walk(body, dx, dy, dz);
  }

  @Override
  public float radius() {
    return live().radius;
  }

  @Override
  public Entity radius(float radius) {
    if (!Float.isFinite(radius) || radius < 0) {
      throw new IllegalArgumentException(
          "A radius in " + state + " must be finite and not negative, but is " + radius + ".");
    }
    live().radius = radius;
    body.changed = true;
    return this;
  }

  @Override
  public Role role() {
    return live().role;
  }

  @Override
  public Entity role(Role role) {
    if (requireNonNull(role) != role()) {
      body.role = role;
      body.arriving = role == Role.PLAYER;
      body.changed = true;
    }
    return this;
  }

  @Override
  public boolean isInside(Trigger trigger) {
    return live().inside.contains(state.own(trigger));
  }

  @Override
  public PropertyMap properties() {
    checkAlive();
    return properties;
  }

  @Override
  public Entity property(String key, String value) {
    return set(key, Kind.TEXT, requireNonNull(value));
  }

  @Override
  public Entity property(String key, int value) {
    return set(key, Kind.NUMBER, Integer.toString(value));
  }

  @Override
  public Entity property(String key, float value) {
    if (!Float.isFinite(value)) {
      throw new IllegalArgumentException(
          "The property "
              + Spelling.quote(key)
              + " in "
              + state
              + " must be finite, but is "
              + value
              + ".");
    }
    return set(key, Kind.NUMBER, Float.toString(value));
  }

  @Override
  public Entity property(String key, boolean value) {
    return set(key, Kind.BOOLEAN, Boolean.toString(value));
  }

  @Override
  public void remove() {
    // A listener that hears it leave may well remove it again.
    if (isAlive() && !removing) {
      removing = true;
      state.remove(this, body);
    }
  }

  @Override
  public String toString() {
    return LoadedPart.describe(this, "entity");
  }

  boolean livesIn(LiveState visit) {
    return state == visit && isAlive();
  }

  private Entity set(String key, Kind kind, String text) {
    checkAlive();
    properties = properties.with(key, kind, text);
    return this;
  }

  private Body live() {
    checkAlive();
    return body;
  }

  private void checkAlive() {
    if (!isAlive()) {
      throw new IllegalStateException(
          "The "
              + this
              + " of "
              + state
              + (removing ? " was removed." : " ended with its visit.")
              + " Ask isAlive() before using a handle that was kept.");
    }
  }
}
