package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.Link;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * The transitions that players have set off, each kept until it is accepted or its player leaves.
 */
final class PendingTriggers {
  private final List<Pending> waiting = new ArrayList<>();

  void add(Entity player, Body body, LoadedTrigger trigger) {
    Link link = trigger.link();
    if (link != null) {
      waiting.add(new Pending(player, body, trigger, link));
    }
  }

  /**
   * Requests the oldest one that is allowed. Listeners hear of one refusal each, not one a frame.
   */
  void fire(TriggerTracker tracker, SceneContent.Requester sink) {
    for (int i = waiting.size() - 1; i >= 0; i--) {
      if (!waiting.get(i).stands(tracker)) {
        waiting.remove(i);
      }
    }
    for (int i = 0; i < waiting.size(); i++) {
      Pending pending = waiting.get(i);
      String transition = pending.link.transition().name();
      if (pending.refused && !sink.wouldAccept(transition)) {
        continue;
      }
      if (sink.request(transition, pending.link.arguments().values().get()) == Outcome.ACCEPTED) {
        // A party that steps into a shop together opens it once.
        waiting.removeIf(other -> other.trigger == pending.trigger);
        return;
      }
      pending.refused = true;
    }
  }

  void clear() {
    waiting.clear();
  }

  private static final class Pending {
    final Entity player;
    final Body body;
    final LoadedTrigger trigger;
    final Link link;
    boolean refused;

    Pending(Entity player, Body body, LoadedTrigger trigger, Link link) {
      this.player = player;
      this.body = body;
      this.trigger = trigger;
      this.link = link;
    }

    /** Asked after the listeners, which may have moved the player off or disabled the trigger. */
    boolean stands(TriggerTracker tracker) {
      return player.isAlive()
          && body.role == Role.PLAYER
          && body.inside.contains(trigger)
          && tracker.touches(trigger, body);
    }
  }
}
