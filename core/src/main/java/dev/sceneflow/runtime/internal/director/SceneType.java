package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene class in one running game, with what each visit to it needs at hand. */
final class SceneType {
  final SceneBinding<?> binding;
  final SceneInfo info;

  /** Outermost first. */
  final List<GroupBinding<?>> groups;

  final boolean hasDefinitions;

  /** Other threads read this as a hint only; a global push looks again when its turn comes. */
  int visitsOnStack;

  private Map<String, Route> routes = Map.of();
  private Route @Nullable [] automatic;

  SceneType(SceneBinding<?> binding, List<GroupBinding<?>> groups) {
    this.binding = binding;
    this.info = binding.info();
    this.groups = groups;
    this.hasDefinitions = info.definitions().isPresent();
  }

  /** Put off until the first visit, or resolving one scene would resolve all that it reaches. */
  void resolveRoutes(SceneTypes types) {
    if (automatic == null) {
      routes = types.routes(binding.transitions());
      List<Route> found = new ArrayList<>();
      for (Route route : routes.values()) {
        if (route.condition != null || route.afterNanos >= 0) {
          found.add(route);
        }
      }
      automatic = found.toArray(new Route[0]);
    }
  }

  Route route(String name) {
    Route route = routes.get(name);
    if (route == null) {
      throw new IllegalArgumentException(
          info + " has no transition \"" + name + "\"." + Names.didYouMean(name, routes.keySet()));
    }
    return route;
  }

  /** The polled and the timed transitions. */
  Route[] automatic() {
    return requireNonNull(automatic);
  }
}
