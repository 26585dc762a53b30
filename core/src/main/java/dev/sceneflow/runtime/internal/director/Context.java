package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.places.Places;
import dev.sceneflow.runtime.internal.scope.Commons;
import dev.sceneflow.runtime.spi.Wiring;

/** What the parts of one running game share. */
final class Context {
  final Wiring wiring;
  final GameOptions options;
  final Commons commons;
  final FlowEvents events;
  final Failures failures;
  final Places places;
  final SceneTypes types;
  final GlobalQueue globals;
  final Window window = new Window();

  /** Whether a walk chooses the transitions, so that the scenes' own requests are held back. */
  boolean steered;

  Context(Wiring wiring, Surface surface, GameOptions options) {
    this.wiring = wiring;
    this.options = options;
    commons = new Commons(surface);
    events = new FlowEvents(options.listeners(), commons.threads());
    failures = new Failures(events);
    places = new Places(wiring, options.developmentMode());
    types = new SceneTypes(wiring);
    globals = new GlobalQueue(types.globalRoutes(), events);
  }
}
