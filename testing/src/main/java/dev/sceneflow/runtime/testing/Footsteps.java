package dev.sceneflow.runtime.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that a trip has taken, in words. Cheap to extend. */
record Footsteps(@Nullable Footsteps previous, String step, int length) {
  static final Footsteps NONE = new Footsteps(null, "", 0);

  Footsteps then(String name, @Nullable Object[] arguments) {
    String given = Stream.of(arguments).map(String::valueOf).collect(joining(", ", "(", ")"));
    return new Footsteps(this, arguments.length == 0 ? name : name + given, length + 1);
  }

  /** Reads like {@code start at Title, Title.toLevel(1), Level.toPause}. */
  @Override
  public String toString() {
    Deque<String> steps = new ArrayDeque<>();
    for (Footsteps at = this; at.previous != null; at = at.previous) {
      steps.addFirst(at.step);
    }
    return "start at " + String.join(", ", steps);
  }
}
