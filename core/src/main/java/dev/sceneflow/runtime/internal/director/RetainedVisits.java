package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The visits that stay loaded off the stack: one at most for each scene. */
final class RetainedVisits {
  /** Oldest first. */
  private final Map<SceneType, SceneVisit<?>> visits = new LinkedHashMap<>();

  Collection<SceneVisit<?>> all() {
    return visits.values();
  }

  void keep(SceneVisit<?> visit) {
    visit.retain();
    SceneVisit<?> older = visits.put(visit.type(), visit);
    if (older != null) {
      older.end();
    }
  }

  Optional<SceneVisit<?>> find(SceneType type) {
    return Optional.ofNullable(visits.get(type));
  }

  /** Hands over the visit with these arguments. One with others is of no more use, and is ended. */
  Optional<SceneVisit<?>> take(SceneType type, List<@Nullable Object> arguments) {
    SceneVisit<?> kept = visits.remove(type);
    if (kept != null && !kept.hasArguments(arguments)) {
      kept.end();
      return Optional.empty();
    }
    return Optional.ofNullable(kept);
  }

  /** Ends some, newest first. */
  void end(Predicate<SceneType> which) {
    List<SceneType> oldestFirst = new ArrayList<>(visits.keySet());
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      if (which.test(oldestFirst.get(i))) {
        requireNonNull(visits.remove(oldestFirst.get(i))).end();
      }
    }
  }
}
