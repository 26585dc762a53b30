package dev.sceneflow.runtime.devtools.layout;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts each scene in a row, as near the start as it can be with no line inside a row. */
final class Rows {
  /** More lines between the tiles than this are no help to anyone, and slow to lay out. */
  private static final int MOST_PASSAGES = 600;

  private final List<List<Slot>> rows = new ArrayList<>();
  private final Map<String, Slot> scenes = new LinkedHashMap<>();
  private final Map<String, Map<String, List<TransitionInfo>>> ways = new HashMap<>();
  private final Map<String, Set<String>> neighbours = new HashMap<>();
  private final List<List<Slot>> chains = new ArrayList<>();
  private final int capacity;

  Rows(TransitionTable table) {
    capacity = Math.max(6, (int) Math.sqrt(table.scenes().size()));
    for (TransitionInfo transition : table.transitions()) {
      if (!transition.isGlobal() && transition.to().isPresent()) {
        addWay(transition.from().orElseThrow(), transition.to().get(), transition);
      }
    }
    table.initial().ifPresent(initial -> placeFrom(initial.name()));
    table.scenes().forEach(scene -> placeFrom(scene.name()));
    join();
  }

  List<List<Slot>> slots() {
    return rows;
  }

  Map<String, Slot> scenes() {
    return scenes;
  }

  /** For each two scenes that are linked, the slots from the upper down to the lower. */
  List<List<Slot>> chains() {
    return chains;
  }

  List<TransitionInfo> ways(String from, String to) {
    return ways.getOrDefault(from, Map.of()).getOrDefault(to, List.of());
  }

  private void addWay(String from, String to, TransitionInfo transition) {
    ways.computeIfAbsent(from, unused -> new LinkedHashMap<>())
        .computeIfAbsent(to, unused -> new ArrayList<>())
        .add(transition);
    neighbours(from).add(to);
    neighbours(to).add(from);
  }

  private Set<String> neighbours(String scene) {
    return neighbours.computeIfAbsent(scene, unused -> new LinkedHashSet<>());
  }

  private void placeFrom(String root) {
    if (scenes.containsKey(root)) {
      return;
    }
    place(root, 0);
    for (Queue<String> queue = new ArrayDeque<>(List.of(root)); !queue.isEmpty(); ) {
      String scene = queue.remove();
      for (String next : ways.getOrDefault(scene, Map.of()).keySet()) {
        if (!scenes.containsKey(next)) {
          place(next, slot(scene).row + 1);
          queue.add(next);
        }
      }
    }
  }

  private void place(String scene, int highest) {
    Set<Integer> taken =
        neighbours(scene).stream()
            .filter(scenes::containsKey)
            .map(neighbour -> slot(neighbour).row)
            .collect(Collectors.toSet());
    int row = highest;
    while (taken.contains(row) || (row < rows.size() && rows.get(row).size() >= capacity)) {
      row++;
    }
    scenes.put(scene, add(row, scene));
  }

  /** Makes room for the shortest lines first, for as long as there is any. */
  private void join() {
    List<List<Slot>> pairs = new ArrayList<>();
    scenes.forEach(
        (scene, upper) ->
            neighbours(scene).stream()
                .map(this::slot)
                .filter(lower -> lower.row > upper.row)
                .forEach(lower -> pairs.add(List.of(upper, lower))));
    pairs.sort(Comparator.comparingInt(Rows::rowsBetween));
    int passages = 0;
    for (List<Slot> pair : pairs) {
      passages += rowsBetween(pair);
      chains.add(passages <= MOST_PASSAGES ? chain(pair.get(0), pair.get(1)) : pair);
    }
  }

  private List<Slot> chain(Slot upper, Slot lower) {
    List<Slot> chain = new ArrayList<>(List.of(upper));
    for (int row = upper.row + 1; row <= lower.row; row++) {
      Slot next = row == lower.row ? lower : add(row, null);
      chain.get(chain.size() - 1).joinTo(next);
      chain.add(next);
    }
    return chain;
  }

  private static int rowsBetween(List<Slot> pair) {
    return pair.get(1).row - pair.get(0).row - 1;
  }

  private Slot add(int row, @Nullable String scene) {
    while (rows.size() <= row) {
      rows.add(new ArrayList<>());
    }
    Slot slot = new Slot(row, scene);
    slot.index = rows.get(row).size();
    rows.get(row).add(slot);
    return slot;
  }

  private Slot slot(String scene) {
    return requireNonNull(scenes.get(scene));
  }
}
