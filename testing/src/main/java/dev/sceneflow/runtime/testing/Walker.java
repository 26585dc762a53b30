package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.testing.Itineraries.Itinerary;
import java.util.List;
import java.util.Random;

/** One walk: plays its trips, and throws what they found. */
final class Walker {
  private final Itineraries itineraries;
  private final Trip.Setup setup;
  private final Problems problems = new Problems();
  private final Survivors survivors = new Survivors(problems);

  Walker(Itineraries itineraries, Trip.Setup setup) {
    this.itineraries = itineraries;
    this.setup = setup;
  }

  void everyTransition() {
    itineraries.coveringAll().forEach(this::follow);
    finish("The walk");
  }

  void along(List<String> transitions) {
    follow(itineraries.along(transitions));
    finish("The walk");
  }

  void randomly(long seed, int steps) {
    Random random = new Random(seed);
    for (int left = steps; left > 0; ) {
      left -= Math.max(1, wander(random, left));
    }
    finish("The random walk with seed " + seed);
  }

  /** Plays one game for as long as it lasts, and returns how many steps that was. */
  private int wander(Random random, int mostSteps) {
    int problemsBefore = problems.count();
    int steps = 0;
    TransitionInfo last = null;
    try (Trip trip =
        new Trip(setup, problems, survivors, shape -> random.nextInt(shape.constants().size()))) {
      trip.start(itineraries.initial());
      for (; steps < mostSteps && trip.canGoOn(); steps++) {
        List<TransitionInfo> ways = itineraries.from(trip.stack());
        if (ways.isEmpty()) {
          break;
        }
        last = pick(ways, random);
        trip.take(last);
      }
    }
    if (last != null && problems.count() > problemsBefore) {
      // If the shortest path finds the same, that is the one to report.
      itineraries.through(last).ifPresent(this::follow);
    }
    return steps;
  }

  /** An exit has to be drawn twice running, since long runs are the point. */
  private static TransitionInfo pick(List<TransitionInfo> ways, Random random) {
    TransitionInfo way = ways.get(random.nextInt(ways.size()));
    return way.kind() == TransitionInfo.Kind.EXIT ? ways.get(random.nextInt(ways.size())) : way;
  }

  private void follow(Itinerary itinerary) {
    try (Trip trip = new Trip(setup, problems, survivors, itinerary::choose)) {
      trip.start(itinerary.start());
      itinerary.steps().forEach(trip::take);
    }
  }

  private void finish(String walk) {
    survivors.report();
    problems.throwIfAny(walk);
  }
}
