package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.model.internal.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ways out of one scene class, or the global ones. Immutable. */
final class Routes {
  private final String owner;
  private final Map<String, Route> byName = new HashMap<>();
  private final List<Route> automatic;

  Routes(String owner, List<Route> routes) {
    this.owner = owner;
    routes.forEach(route -> byName.put(route.info().name(), route));
    automatic = List.of(routes.stream().filter(Route::isAutomatic).toArray(Route[]::new));
  }

  Route named(String name) {
    Route route = byName.get(name);
    if (route == null) {
      throw new IllegalArgumentException(
          owner + " has no transition \"" + name + "\"." + Names.didYouMean(name, byName.keySet()));
    }
    return route;
  }

  /** The polled and the timed ones, in the order declared. */
  List<Route> automatic() {
    return automatic;
  }
}
