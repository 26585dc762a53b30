package dev.sceneflow.runtime.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that a trip has taken, in words. Immutable, and cheap to extend. */
final class Footsteps {
  static final Footsteps NONE = new Footsteps(null, "");

  private final @Nullable Footsteps previous;
  private final String step;
  private final int length;

  private Footsteps(@Nullable Footsteps previous, String step) {
    this.previous = previous;
    this.step = step;
    this.length = previous == null ? 0 : previous.length + 1;
  }

  Footsteps then(String name, @Nullable Object[] arguments) {
    return new Footsteps(
        this,
        arguments.length == 0
            ? name
            : name + Stream.of(arguments).map(String::valueOf).collect(joining(", ", "(", ")")));
  }

  int length() {
    return length;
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
