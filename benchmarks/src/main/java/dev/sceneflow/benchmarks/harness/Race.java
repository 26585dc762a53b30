package dev.sceneflow.benchmarks.harness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times whole processes by turns, so that a slow spell of the machine falls on all of them. */
public final class Race {
  private final Map<Callable<Long>, List<Long>> times = new LinkedHashMap<>();

  /** Enters something that does its work once, and returns the nanoseconds that it took. */
  public Entrant enter(Callable<Long> work) {
    List<Long> nanos = new ArrayList<>();
    times.put(work, nanos);
    return () -> Figure.of(nanos.stream().sorted().toList().get(nanos.size() / 2));
  }

  /** Runs every entrant this many times. */
  public void run(int rounds) throws Exception {
    for (int round = 0; round < rounds; round++) {
      for (Map.Entry<Callable<Long>, List<Long>> entrant : times.entrySet()) {
        entrant.getValue().add(entrant.getKey().call());
      }
    }
  }

  /** One of those that race. */
  public interface Entrant {
    /** The median of its times, once the race has been run. */
    Figure median();
  }
}
