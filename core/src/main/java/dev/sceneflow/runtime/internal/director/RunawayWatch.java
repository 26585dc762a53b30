package dev.sceneflow.runtime.internal.director;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.Log;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notices a cycle of changes that keeps going round, and gives the player no frame to act in. */
final class RunawayWatch {
  // Both must be reached, since a game may well pass through some scenes quickly, or through one
  // often.
  private static final int LAPS = 10;
  private static final long NANOS = 2_000_000_000;

  /**
   * The changes since the player's last turn, with the latest last: transitions, and the classes
   * that threw.
   */
  private final Map<Object, Integer> laps = new LinkedHashMap<>();

  private final Set<Set<Object>> told = new HashSet<>();
  private long restlessNanos;
  private @Nullable String news;

  /** Called after each frame in which scenes ran. */
  void frame(long nanos, boolean playersTurn) {
    if (!playersTurn) {
      restlessNanos += nanos;
    } else if (restlessNanos != 0) {
      restlessNanos = 0;
      laps.clear();
    }
  }

  /** One with arguments may be on its way somewhere, as from each finished level to the next. */
  void took(Request.Declared request) {
    if (!(request instanceof Request.Forward forward) || forward.arguments().isEmpty()) {
      count(request.route().info());
    }
  }

  void failed(SceneFailure failure) {
    count(failure.scene());
  }

  /** The latest cycle that was logged, once. */
  Optional<String> takeNews() {
    Optional<String> taken = Optional.ofNullable(news);
    news = null;
    return taken;
  }

  private void count(Object change) {
    if (restlessNanos == 0) {
      return;
    }
    int lap = laps.getOrDefault(change, 0) + 1;
    if (lap >= LAPS && restlessNanos >= NANOS) {
      List<Object> changes = new ArrayList<>(laps.keySet());
      tell(changes.subList(changes.indexOf(change), changes.size()));
    }
    laps.remove(change);
    laps.put(change, lap);
  }

  private void tell(List<Object> cycle) {
    if (told.add(Set.copyOf(cycle))) {
      news =
          "The game keeps going round with no frame of input: "
              + cycle.stream()
                  .map(
                      change ->
                          change instanceof Class<?> scene
                              ? scene.getSimpleName() + " throws"
                              : change.toString())
                  .collect(joining(", then "))
              + ". Make one of these wait for the player. If a group's state keeps a polled method true, make the group afresh with @Transition(renew = ...).";
      Log.warning(news);
    }
  }
}
