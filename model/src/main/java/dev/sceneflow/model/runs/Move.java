package dev.sceneflow.model.runs;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.definition.PlaceInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An edge of the graph. */
public sealed interface Move {
  Kind kind();

  /** Null for a back or an exit. */
  @Nullable Spot to();

  /** What it leads to is checked like all else, but no player can count on it as a way out. */
  default boolean isFallback() {
    return this instanceof Step step && step.means() == Means.FALLBACK;
  }

  /**
   * A transition, as one thing fires it.
   *
   * @param waitsFor the timed pushes that always come first, and must have gone back
   */
  record Step(
      TransitionInfo transition,
      Means means,
      @Nullable Spot to,
      PlaceInfo.@Nullable Door door,
      List<Step> waitsFor)
      implements Move {
    /** Whether neither a guard nor a polled method can hold it back. */
    public boolean isUnconditional() {
      return transition.guard().isEmpty() && transition.condition().isEmpty();
    }

    @Override
    public Kind kind() {
      return transition.kind();
    }

    /** The same, with code's choice of a place made. */
    public Step into(@Nullable Spot place) {
      return new Step(transition, means, place, door, waitsFor);
    }
  }

  /** The code that called a navigator passes this place. */
  record Choice(Spot to) implements Move {
    @Override
    public Kind kind() {
      return Kind.REPLACE;
    }
  }

  /** What fires a step. */
  enum Means {
    NAVIGATOR,
    DOOR,
    POLL,
    TIMER,
    /** A timer or a polled method that gets its turn only if a timed preload is given up. */
    FALLBACK,
    /** Nothing yet. A scene with no way out is looked through, so that a sketch is checked too. */
    ASSUMED
  }
}
