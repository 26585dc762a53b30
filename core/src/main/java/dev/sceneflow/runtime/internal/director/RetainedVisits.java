package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    SceneVisit<?> older = visits.put(visit.type(), visit);
    if (older != null) {
      older.end();
    }
  }

  /**
   * Whether it has a visit with these arguments. One with others is of no more use, and is ended.
   */
  boolean offers(SceneType type, List<@Nullable Object> arguments) {
    SceneVisit<?> kept = visits.get(type);
    if (kept != null && !kept.hasArguments(arguments)) {
      end(type::equals);
    }
    return visits.containsKey(type);
  }

  /** Hands over the visit that it {@link #offers}. */
  SceneVisit<?> take(SceneType type) {
    return requireNonNull(visits.remove(type));
  }

  /** Ends some, newest first. */
  void end(Predicate<SceneType> which) {
    List<SceneType> oldestFirst = new ArrayList<>(visits.keySet());
    for (int i = oldestFirst.size() - 1; i >= 0; i--) {
      if (which.test(oldestFirst.get(i))) {
        take(oldestFirst.get(i)).end();
      }
    }
  }
}
