package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.checks.FlowChecks;
import dev.sceneflow.model.checks.Violation;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.runtime.testing.Itineraries.Itinerary;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** One walk: plays its trips, and throws what they found. */
final class Walker {
  private final Itineraries itineraries;
  private final Trip.Setup setup;
  private final Problems problems = new Problems();
  private final Survivors survivors = new Survivors(problems);

  private final SavePoints savePoints;

  Walker(Itineraries itineraries, Trip.Setup setup) {
    this.itineraries = itineraries;
    this.setup = setup;
    savePoints = new SavePoints(setup, problems);
  }

  void everyTransition() {
    itineraries.coveringAll().forEach(this::follow);
    noteStrandings();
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
    noteStrandings();
    finish("The random walk with seed " + seed);
  }

  /** Plays one game for as long as it lasts, and returns how many steps that was. */
  private int wander(Random random, int mostSteps) {
    int problemsBefore = problems.count();
    int steps = 0;
    Step last = null;
    try (Trip trip =
        new Trip(
            setup,
            problems,
            survivors,
            savePoints,
            shape -> random.nextInt(shape.constants().size()))) {
      trip.start(itineraries.initial());
      for (; steps < mostSteps && trip.canGoOn(); steps++) {
        List<Step> ways = trip.next();
        if (ways.isEmpty()) {
          break;
        }
        last = pick(ways, random);
        trip.take(last);
      }
    }
    if (last != null && problems.count() > problemsBefore) {
      // If the shortest path finds the same, that is the one to report.
      Optional.ofNullable(itineraries.throughEach().get(last.transition())).ifPresent(this::follow);
    }
    return steps;
  }

  /** An exit has to be drawn twice running, since long runs are the point. */
  private static Step pick(List<Step> ways, Random random) {
    Step way = ways.get(random.nextInt(ways.size()));
    way = way.kind() == TransitionInfo.Kind.EXIT ? ways.get(random.nextInt(ways.size())) : way;
    Spot target = way.to();
    return target != null && target.isChoice()
        ? way.into(target.moves().get(random.nextInt(target.moves().size())).to())
        : way;
  }

  /** Leaving a way out untaken must not pass for having tested it, where the player needs it. */
  private void noteStrandings() {
    for (Violation found :
        FlowChecks.run(
            setup.flow(),
            PlaceMap.behind(setup.flow()),
            Mentions.UNKNOWN,
            setup.options().checks().orElse(CheckPolicy.defaults()))) {
      if (!found.idle().isEmpty()) {
        problems.add(found.text(), Footsteps.NONE);
      }
    }
  }

  private void follow(Itinerary itinerary) {
    try (Trip trip = new Trip(setup, problems, survivors, savePoints, itinerary::choose)) {
      trip.start(itinerary.start());
      itinerary.steps().forEach(trip::take);
    }
  }

  private void finish(String walk) {
    survivors.report();
    problems.throwIfAny(walk);
  }
}
