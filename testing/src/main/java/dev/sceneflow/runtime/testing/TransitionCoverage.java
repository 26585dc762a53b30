package dev.sceneflow.runtime.testing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.runs.Mentions;
import dev.sceneflow.model.runs.Move;
import dev.sceneflow.model.runs.PlaceMap;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts which transitions a suite of tests takes. Give the same one to every game, with {@link
 * GameOptions#withListener}, and ask it after the last test. Tests may run in parallel.
 */
public final class TransitionCoverage implements FlowListener {
  private final List<TransitionInfo> declared;
  private final Set<TransitionInfo> taken = ConcurrentHashMap.newKeySet();

  private TransitionCoverage(TransitionTable table) {
    Spots spots = Spots.played(table, PlaceMap.behind(table), Mentions.UNKNOWN);
    Set<TransitionInfo> fireable =
        table.scenes().stream()
            .flatMap(scene -> spots.within(scene.name()).stream())
            .flatMap(Spot::steps)
            .map(Move.Step::transition)
            .collect(toSet());
    declared =
        table.transitions().stream()
            .filter(way -> way.isGlobal() || fireable.contains(way))
            .toList();
  }

  /**
   * Starts with none of the flow's transitions taken. One that nothing can fire, such as an
   * inherited one in a scene with no navigator, is not counted.
   */
  public static TransitionCoverage of(TransitionTable table) {
    return new TransitionCoverage(table);
  }

  @Override
  public void onTransition(TransitionInfo transition) {
    taken.add(transition);
  }

  /** The transitions that no game has taken yet, in the table's order. */
  public List<TransitionInfo> untaken() {
    return declared.stream().filter(transition -> !taken.contains(transition)).toList();
  }

  /** Throws an {@link AssertionError} that lists the untaken transitions, if there are any. */
  public void assertComplete() {
    if (!untaken().isEmpty()) {
      throw new AssertionError(toString());
    }
  }

  /** How many transitions were taken, and a line for each that was not. */
  @Override
  public String toString() {
    List<TransitionInfo> untaken = untaken();
    return "Took "
        + (declared.size() - untaken.size())
        + " of "
        + declared.size()
        + " transitions."
        + untaken.stream().map(transition -> "\n  never taken: " + transition).collect(joining());
  }
}
