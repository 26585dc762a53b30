package dev.sceneflow.model.runs;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Move.Means;
import dev.sceneflow.model.runs.Move.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Adds the polled and timed transitions that can fire. None can after a timer with no guard, unless
 * that is a push which goes back. So this also finds out which spots can go back.
 */
final class Timers {
  private final Spots spots;
  private final Queue<Spot> newlyPopping = new ArrayDeque<>();

  /** What to do once a spot is known to pop. */
  private final Map<Spot, List<Runnable>> waiting = new HashMap<>();

  /** Those of each spot that have yet to be added. */
  private final Map<Spot, Iterator<TransitionInfo>> later = new HashMap<>();

  Timers(Spots spots) {
    this.spots = spots;
  }

  static boolean isAutomatic(TransitionInfo way) {
    return way.afterMillis().isPresent() || way.condition().isPresent();
  }

  void addTo(List<Spot> all) {
    for (Spot spot : all) {
      spot.moves.forEach(move -> followToPop(spot, move));
      if (!spot.isChoice()) {
        later.put(spot, inOrderOfTime(spot));
        addUpToDeadline(spot, List.of());
      }
    }
    while (!newlyPopping.isEmpty()) {
      waiting.getOrDefault(newlyPopping.remove(), List.of()).forEach(Runnable::run);
    }
    for (Spot spot : all) {
      spot.steps()
          .filter(
              step ->
                  step.means() == Means.TIMER
                      && step.kind() == Kind.PUSH
                      && requireNonNull(step.to()).canPop())
          .forEach(spot.spent::add);
      spot.deadline().ifPresent(deadline -> addFallbacks(spot, deadline));
    }
  }

  /**
   * A polled method is asked from the first update on. Of two that are due, the first declared
   * wins.
   */
  private Iterator<TransitionInfo> inOrderOfTime(Spot spot) {
    return spots.table().from(spot.scene().name()).stream()
        .filter(Timers::isAutomatic)
        .sorted(Comparator.comparingLong(way -> way.afterMillis().orElse(0)))
        .iterator();
  }

  private void addUpToDeadline(Spot spot, List<Step> waitsFor) {
    Iterator<TransitionInfo> rest = requireNonNull(later.get(spot));
    spot.deadline = null;
    while (spot.deadline == null && rest.hasNext()) {
      TransitionInfo way = rest.next();
      Step step =
          spots.step(way, way.afterMillis().isPresent() ? Means.TIMER : Means.POLL, waitsFor);
      spot.moves.add(step);
      followToPop(spot, step);
      if (step.isUnconditional()) {
        spot.deadline = step;
        if (step.kind() == Kind.PUSH) {
          List<Step> more =
              Stream.concat(waitsFor.stream(), Stream.of(step)).collect(toImmutableList());
          whenItPops(step, () -> addUpToDeadline(spot, more));
          return;
        }
      }
    }
  }

  /** A preload that fails or is cancelled leaves the scene on top, with its clock running. */
  private void addFallbacks(Spot spot, Step deadline) {
    Iterator<TransitionInfo> rest = requireNonNull(later.get(spot));
    for (boolean stays = deadline.transition().preload(); stays && rest.hasNext(); ) {
      Step step = spots.step(rest.next(), Means.FALLBACK, deadline.waitsFor());
      spot.moves.add(step);
      stays = step.transition().preload() || !step.isUnconditional();
    }
  }

  private void followToPop(Spot spot, Move move) {
    if (move.kind() == Kind.BACK) {
      pops(spot, move);
    } else if (move.kind() == Kind.REPLACE) {
      whenItPops(move, () -> pops(spot, move));
    }
  }

  private void whenItPops(Move move, Runnable action) {
    Spot target = requireNonNull(move.to());
    if (target.canPop()) {
      action.run();
    } else {
      waiting.computeIfAbsent(target, spot -> new ArrayList<>()).add(action);
    }
  }

  private void pops(Spot spot, Move move) {
    if (spot.pop == null) {
      spot.pop = move;
      newlyPopping.add(spot);
    }
  }
}
