package dev.sceneflow.runtime.devtools.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Orders the slots of each row so that few lines cross. */
final class Crossings {
  private static final int SWEEPS = 8;

  private Crossings() {}

  static void reduce(List<List<Slot>> rows) {
    List<List<Slot>> best = copy(rows);
    long fewest = Long.MAX_VALUE;
    for (int sweep = 0; sweep < SWEEPS && fewest > 0; sweep++) {
      boolean downwards = sweep % 2 == 0;
      for (int i = 0; i < rows.size(); i++) {
        sortByNeighbours(rows.get(downwards ? i : rows.size() - 1 - i), downwards);
      }
      rows.forEach(Crossings::swapWhereBetter);
      long crossings = rows.stream().mapToLong(Crossings::countBelow).sum();
      if (crossings < fewest) {
        fewest = crossings;
        best = copy(rows);
      }
    }
    Collections.copy(rows, best);
    rows.forEach(Crossings::number);
  }

  private static void sortByNeighbours(List<Slot> row, boolean byAbove) {
    row.sort(
        Comparator.comparingDouble(
            slot ->
                (byAbove ? slot.above : slot.below)
                    .stream().mapToInt(other -> other.index).average().orElse(slot.index)));
    number(row);
  }

  /** Each swap removes a crossing, so this ends. */
  private static void swapWhereBetter(List<Slot> row) {
    for (int i = 0; i + 1 < row.size(); i++) {
      Slot left = row.get(i);
      Slot right = row.get(i + 1);
      if (count(right.above, left.above) + count(right.below, left.below)
          < count(left.above, right.above) + count(left.below, right.below)) {
        Collections.swap(row, i, i + 1);
        i = Math.max(-1, i - 2);
      }
    }
    number(row);
  }

  private static long countBelow(List<Slot> row) {
    long crossings = 0;
    List<Slot> endsOfThoseLeft = new ArrayList<>();
    for (Slot slot : row) {
      crossings += count(endsOfThoseLeft, slot.below);
      endsOfThoseLeft.addAll(slot.below);
    }
    return crossings;
  }

  /** The crossings of lines that start on the left with lines that start on the right. */
  private static long count(List<Slot> endsFromLeft, List<Slot> endsFromRight) {
    long crossings = 0;
    for (Slot fromLeft : endsFromLeft) {
      for (Slot fromRight : endsFromRight) {
        crossings += fromLeft.index > fromRight.index ? 1 : 0;
      }
    }
    return crossings;
  }

  private static void number(List<Slot> row) {
    for (int i = 0; i < row.size(); i++) {
      row.get(i).index = i;
    }
  }

  private static List<List<Slot>> copy(List<List<Slot>> rows) {
    return rows.stream().<List<Slot>>map(ArrayList::new).toList();
  }
}
