package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.world.Box;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.runtime.world.Trigger;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One visit to a place: its entities, on its terrain, watched by its triggers. */
public final class LiveState implements SceneState, SceneContent {
  private final String scene;
  private final PlaceFile file;
  private final LoadedDefinition definition;
  private final JsonProperties noProperties;
  private final Entities entities = new Entities();
  private final Terrain terrain;
  private final TriggerTracker triggers;
  private boolean closed;

  public LiveState(String scene, PlaceFile file, LoadedDefinition definition) {
    this.scene = scene;
    this.file = file;
    this.definition = definition;
    noProperties = JsonProperties.of(definition.file(), Value.emptyObject(new Position(1, 1)));
    terrain = new Terrain(definition);
    triggers = new TriggerTracker(definition, entities.slots());
    for (LoadedObject object : definition.objects) {
      add(object.id(), object.type(), object.properties(), Role.SCENERY, object.position());
    }
  }

  public PlaceFile file() {
    return file;
  }

  @Override
  public SceneState state() {
    return this;
  }

  @Override
  public LoadedDefinition definition() {
    return definition;
  }

  @Override
  public Entity spawn(String type, float x, float y) {
    return spawn(type, x, y, 0);
  }

  @Override
  public Entity spawn(String type, float x, float y, float z) {
    checkOpen();
    checkFinite(x, y, z);
    return add("", requireNonNull(type), noProperties, Role.ACTOR, new Vector3f(x, y, z));
  }

  @Override
  public Entity entity(String id) {
    checkOpen();
    Entity entity = entities.withId(definition.idOf(id));
    if (entity == null) {
      throw new NoSuchElementException(
          "The "
              + definition.byId(definition.objects, "object", definition.idOf(id))
              + " of "
              + this
              + " was removed. Use findEntity for one that may be gone.");
    }
    return entity;
  }

  @Override
  public Optional<Entity> findEntity(String id) {
    checkOpen();
    return Optional.ofNullable(entities.withId(definition.idOf(id)));
  }

  @Override
  public List<Entity> entities() {
    checkOpen();
    return entities.all();
  }

  @Override
  public List<Entity> entities(String type) {
    checkOpen();
    return entities.ofType(type);
  }

  @Override
  public List<Entity> entitiesInside(Trigger trigger) {
    LoadedTrigger own = own(trigger);
    return entities().stream().filter(entity -> entity.isInside(own)).collect(toImmutableList());
  }

  @Override
  public boolean contains(Entity entity) {
    return entity instanceof EntityHandle handle && handle.livesIn(this);
  }

  @Override
  public boolean isSolid(float x, float y) {
    return isSolid(x, y, 0);
  }

  @Override
  public boolean isSolid(float x, float y, float z) {
    return terrain().isSolid(x, y, z);
  }

  @Override
  public boolean isWalkable(float x, float y) {
    return isWalkable(x, y, 0);
  }

  @Override
  public boolean isWalkable(float x, float y, float z) {
    return terrain().isOnSurface(x, y, z) && !isSolid(x, y, z);
  }

  @Override
  public boolean isEnabled(Box box) {
    return box instanceof Trigger trigger
        ? triggers().isEnabled(own(trigger))
        : terrain().isEnabled(own(box, definition.solids));
  }

  @Override
  public void setEnabled(Box box, boolean enabled) {
    if (box instanceof Trigger trigger) {
      triggers().setEnabled(own(trigger), enabled);
    } else {
      terrain().setEnabled(own(box, definition.solids), enabled);
    }
  }

  @Override
  public Cancellable onEnter(BiConsumer<? super Trigger, ? super Entity> listener) {
    return triggers().enterListeners.add(listener);
  }

  @Override
  public Cancellable onLeave(BiConsumer<? super Trigger, ? super Entity> listener) {
    return triggers().leaveListeners.add(listener);
  }

  @Override
  public String toString() {
    return scene + " (" + definition.file() + ")";
  }

  Terrain terrain() {
    checkOpen();
    return terrain;
  }

  TriggerTracker triggers() {
    checkOpen();
    return triggers;
  }

  void remove(EntityHandle entity, Body body) {
    try {
      triggers.leaveAll(entity, body);
    } finally {
      entities.remove(entity, body);
    }
  }

  @Override
  public void shown() {
    triggers().shown();
  }

  @Override
  public boolean hasWayOut() {
    return definition.triggers.stream().anyMatch(trigger -> trigger.link() != null);
  }

  /** Tells the game's listeners who entered and left, and fires transitions. */
  @Override
  public void step(Requester requester) {
    triggers().step(requester);
  }

  @Override
  public void close() {
    closed = true;
    entities.clear();
    triggers.clear();
  }

  LoadedTrigger own(Trigger trigger) {
    return own(trigger, definition.triggers);
  }

  private <B extends LoadedBox> B own(Box box, List<B> boxes) {
    if (box instanceof LoadedBox loaded
        && loaded.index() < boxes.size()
        && boxes.get(loaded.index()) == loaded) {
      return boxes.get(loaded.index());
    }
    throw new IllegalArgumentException(
        "The " + box + " is not part of " + this + ". Take it from this state's definition().");
  }

  void checkFinite(float x, float y, float z) {
    if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
      throw new IllegalArgumentException(
          "A position in " + this + " must be finite, but is (" + x + ", " + y + ", " + z + ").");
    }
  }

  private Entity add(
      String id, String type, JsonProperties properties, Role role, Vector3fc position) {
    Body body = entities.takeSlot();
    body.role = role;
    body.moveTo(position.x(), position.y(), position.z());
    EntityHandle entity = new EntityHandle(this, body, id, type, properties);
    entities.add(entity, body);
    return entity;
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException(
          "The visit to "
              + this
              + " has ended, and its SceneState with it. Each visit gets its own.");
    }
  }
}
