package dev.sceneflow.runtime.internal.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A map from tiles' ids that is read without boxing them. */
final class IdTable<T> {
  private final int[] ids;
  private final List<T> values;

  IdTable(SortedMap<Integer, T> entries) {
    ids = entries.keySet().stream().mapToInt(Integer::intValue).toArray();
    values = new ArrayList<>(entries.values());
  }

  @Nullable T get(int id) {
    int index = Arrays.binarySearch(ids, id);
    return index < 0 ? null : values.get(index);
  }
}
