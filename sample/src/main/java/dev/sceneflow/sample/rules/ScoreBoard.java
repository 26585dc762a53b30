package dev.sceneflow.sample.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The best scores . As a service, it outlives every scene. */
public final class ScoreBoard {
  private static final int PLACES = 5;

  private List<Score> best = List.of();

  /** Enters {@code score}, if it is among the best. An earlier score wins a tie. */
  public void add(Score score) {
    best =
        Stream.concat(best.stream(), Stream.of(score))
            .sorted(Comparator.comparingInt(Score::points).reversed())
            .limit(PLACES)
            .toList();
  }

  /** The scores, best first. */
  public List<Score> best() {
    return best;
  }
}
