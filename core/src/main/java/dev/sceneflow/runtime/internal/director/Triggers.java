package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.places.TriggerSink;
import java.util.Map;

/** Turns a definition's trigger into a request of its scene. */
final class Triggers implements TriggerSink {
  private final SceneVisit<?> visit;

  Triggers(SceneVisit<?> visit) {
    this.visit = visit;
  }

  @Override
  public Outcome request(String transition, Map<String, String> args) {
    Route route = visit.sceneType.route(transition);
    return visit.departures.request(
        route,
        route.target == null
            ? Departures.NO_ARGUMENTS
            : Arguments.parse(route.target.binding, args),
        null);
  }

  @Override
  public boolean wouldAccept(String transition) {
    return visit.departures.wouldAccept(visit.sceneType.route(transition));
  }
}
