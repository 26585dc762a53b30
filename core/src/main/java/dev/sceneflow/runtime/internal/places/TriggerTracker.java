package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.world.Role;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds out who has entered and left each trigger, and tells the listeners. */
final class TriggerTracker {
  private static final Comparator<LoadedBox> AS_DEFINED = Comparator.comparingInt(LoadedBox::index);

  final TriggerListeners enterListeners = new TriggerListeners();
  final TriggerListeners leaveListeners = new TriggerListeners();

  private final LoadedDefinition definition;
  private final List<Body> bodies;
  private final PendingTriggers pending = new PendingTriggers();
  private final BitSet disabled = new BitSet();
  private final List<LoadedTrigger> nearby = new ArrayList<>();
  private final List<LoadedTrigger> touched = new ArrayList<>();

  /** How far past an entity a search goes: the smallest trigger's length, or it would find many. */
  private final float lookAhead;

  private boolean triggersChanged;

  TriggerTracker(LoadedDefinition definition, List<Body> bodies) {
    this.definition = definition;
    this.bodies = bodies;
    lookAhead =
        (float)
            definition.triggers.stream()
                .mapToDouble(trigger -> trigger.size().get(trigger.size().maxComponent()))
                .min()
                .orElse(0);
  }

  boolean isEnabled(LoadedTrigger trigger) {
    return !disabled.get(trigger.index());
  }

  void setEnabled(LoadedTrigger trigger, boolean enabled) {
    triggersChanged |= enabled != isEnabled(trigger);
    disabled.set(trigger.index(), !enabled);
  }

  /**
   * Notes where the players stand, so that a trigger that they arrived on does not send them back.
   */
  void shown() {
    for (Body body : bodies) {
      if (body.handle != null && body.role == Role.PLAYER) {
        body.shownAt = new Vector3f(body.x, body.y, body.z);
        body.arriving = false;
        body.changed = true;
      }
    }
  }

  void step(SceneContent.Requester sink) {
    boolean all = triggersChanged;
    triggersChanged = false;
    // Counted first, so that a listener that spawns on a trigger cannot keep the step from ending.
    for (int i = 0, count = bodies.size(); i < count; i++) {
      Body body = bodies.get(i);
      EntityHandle entity = body.handle;
      if (entity != null && (body.changed || all)) {
        update(entity, body);
      }
    }
    pending.fire(this, sink);
  }

  /** Takes an entity that is about to be removed out of its triggers. */
  void leaveAll(EntityHandle entity, Body body) {
    while (!body.inside.isEmpty()) {
      leave(entity, body, body.inside.size() - 1);
    }
  }

  boolean touches(LoadedTrigger trigger, Body body) {
    return isEnabled(trigger) && trigger.distance(body.x, body.y, body.z) <= body.radius;
  }

  void clear() {
    enterListeners.clear();
    leaveListeners.clear();
    pending.clear();
  }

  /** After each event the entity may be gone, and its body another's. */
  private void update(EntityHandle entity, Body body) {
    boolean arriving = body.arriving;
    Vector3fc shownAt = body.shownAt;
    body.changed = false;
    body.arriving = false;
    body.shownAt = null;
    findTouched(body);
    for (int i = body.inside.size() - 1; i >= 0 && entity.isAlive(); i--) {
      if (!touched.contains(body.inside.get(i))) {
        leave(entity, body, i);
      }
    }
    for (int i = 0; i < touched.size() && entity.isAlive(); i++) {
      if (!body.inside.contains(touched.get(i))) {
        LoadedTrigger trigger = touched.get(i);
        boolean arrivedOnIt =
            arriving
                || (shownAt != null
                    && trigger.distance(shownAt.x(), shownAt.y(), shownAt.z()) <= body.radius);
        if (body.role == Role.PLAYER && !arrivedOnIt) {
          pending.add(entity, body, trigger);
        }
        body.inside.add(trigger);
        enterListeners.tell(trigger, entity);
      }
    }
  }

  private void findTouched(Body body) {
    touched.clear();
    if (body.role == Role.SCENERY) {
      return;
    }
    double leeway = lookAhead;
    definition.triggerIndex.near(body.x, body.y, body.z, body.radius + lookAhead, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      LoadedTrigger trigger = nearby.get(i);
      double gap = trigger.distance(body.x, body.y, body.z) - body.radius;
      if (gap <= 0 && isEnabled(trigger)) {
        touched.add(trigger);
      }
      leeway = Math.min(leeway, Math.abs(gap) - trigger.rounding(body.radius + lookAhead));
    }
    touched.sort(AS_DEFINED);
    body.setLeeway(Math.max(0, leeway * 0.999));
  }

  private void leave(EntityHandle entity, Body body, int position) {
    leaveListeners.tell(body.inside.remove(position), entity);
  }
}
