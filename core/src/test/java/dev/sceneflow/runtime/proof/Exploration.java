package dev.sceneflow.runtime.proof;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.proof.Sitting.Act;
import dev.sceneflow.runtime.proof.Sitting.Start;
import dev.sceneflow.runtime.proof.Sitting.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tries each act in each state. A game cannot be copied, so it gets back to a state by replaying.
 */
final class Exploration {
  private static final int MOST_STATES = 400;

  final Sightings sightings;
  private final Sitting sitting;
  private final Map<List<Visit>, Node> nodes = new LinkedHashMap<>();
  private final Deque<Node> unfinished = new ArrayDeque<>();
  private final boolean ownActsOnly;
  private final int deepest;
  private boolean whole = true;

  /** Goes on from the end of each replay, but from no stack deeper than {@code deepest}. */
  Exploration(Sitting sitting, List<Replay> starts, boolean ownActsOnly, int deepest) {
    this.sitting = sitting;
    sightings = new Sightings(sitting);
    this.ownActsOnly = ownActsOnly;
    this.deepest = deepest;
    for (Replay start : starts) {
      start.playIn(sitting);
      nodeHere(start);
    }
    while (!unfinished.isEmpty()) {
      Node node = unfinished.peek();
      if (node.untried.isEmpty()) {
        unfinished.pop();
      } else {
        node.replay.playIn(sitting);
        goOnFrom(node);
      }
    }
  }

  /** Whether no state was left out for their number. */
  boolean isWhole() {
    return whole;
  }

  Set<List<Visit>> states() {
    return nodes.keySet();
  }

  /** The states from which the player's own acts lead to no end of the game. */
  List<List<Visit>> withNoExit() {
    Set<Node> ending =
        leadingTo(Stream.ofNullable(nodes.get(List.<Visit>of())), node -> node.ownSources);
    return nodes.keySet().stream().filter(state -> !ending.contains(nodes.get(state))).toList();
  }

  /** The states from which the player's own acts lead to no transition. */
  List<List<Visit>> withNoWayOut() {
    Set<Node> leaving =
        leadingTo(nodes.values().stream().filter(node -> node.leaves), node -> node.ownSources);
    return nodes.keySet().stream()
        .filter(state -> !state.isEmpty() && !leaving.contains(nodes.get(state)))
        .toList();
  }

  /** Whether own acts lead from this state to the scene beneath it, with no reset. */
  boolean backsOutOf(List<Visit> state) {
    return leadingTo(
            nodes.keySet().stream().filter(lower -> lower.size() < state.size()).map(nodes::get),
            node -> node.sourcesWithoutReset)
        .contains(nodes.get(state));
  }

  private static Set<Node> leadingTo(Stream<Node> goals, Function<Node, List<Node>> sources) {
    Set<Node> found = new HashSet<>();
    Deque<Node> queue = new ArrayDeque<>(goals.toList());
    while (!queue.isEmpty()) {
      Node node = queue.pop();
      if (found.add(node)) {
        queue.addAll(sources.apply(node));
      }
    }
    return found;
  }

  private void goOnFrom(Node first) {
    for (Node node = first; node != null && !node.untried.isEmpty(); ) {
      Act act = node.untried.pop();
      List<Visit> before = sitting.state();
      Optional<TransitionInfo> taken = sitting.perform(act);
      sightings.note(before, act, taken);
      node.leaves |= taken.isPresent() && act.isOwn();
      Node next = nodeHere(node.replay.then(act));
      if (next != null && act.isOwn()) {
        next.ownSources.add(node);
        if (taken.filter(way -> way.kind() == TransitionInfo.Kind.RESET).isEmpty()) {
          next.sourcesWithoutReset.add(node);
        }
      }
      node = next;
    }
  }

  private Node nodeHere(Replay replay) {
    List<Visit> state = sitting.state();
    if (!nodes.containsKey(state)) {
      if (nodes.size() == MOST_STATES) {
        whole = false;
        unfinished.clear();
        return null;
      }
      Node node = new Node(replay);
      if (state.size() <= deepest) {
        sitting.acts(false).stream()
            .filter(act -> act.isOwn() || !ownActsOnly)
            .forEach(node.untried::add);
      }
      nodes.put(state, node);
      unfinished.add(node);
    }
    return nodes.get(state);
  }

  /** A way to a state. */
  record Replay(Start start, List<Act> acts) {
    Replay then(Act act) {
      return new Replay(start, Stream.concat(acts.stream(), Stream.of(act)).toList());
    }

    void playIn(Sitting sitting) {
      sitting.start(start);
      acts.forEach(sitting::perform);
    }
  }

  private static final class Node {
    final Replay replay;
    final Deque<Act> untried = new ArrayDeque<>();
    final List<Node> ownSources = new ArrayList<>();
    final List<Node> sourcesWithoutReset = new ArrayList<>();
    boolean leaves;

    Node(Replay replay) {
      this.replay = replay;
    }
  }
}
