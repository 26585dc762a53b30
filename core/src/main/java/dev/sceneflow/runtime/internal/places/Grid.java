package dev.sceneflow.runtime.internal.places;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hashed grid whose cells are as large as its largest shape. Each shape is filed once, under the
 * cell of its centre, so a query also looks into the cells around it. Empty space costs nothing.
 */
final class Grid<T> {
  private final double[] cellsPerUnit = new double[3];
  private final double[] reach = new double[3];
  private final List<T> members;
  private final List<@Nullable Entry<T>> buckets;

  Grid(Map<T, Bounds> shapes, int endlessAxis) {
    members = List.copyOf(shapes.keySet());
    double cellSize = shapes.values().stream().mapToDouble(Bounds::longestSide).max().orElse(0);
    for (int axis = 0; axis < 3; axis++) {
      // Along an endless axis, everything falls into cell 0.
      cellsPerUnit[axis] = axis == endlessAxis ? 0 : 1 / cellSize;
      for (Bounds bounds : shapes.values()) {
        reach[axis] = Math.max(reach[axis], bounds.side(axis) / 2);
      }
    }
    buckets = new ArrayList<>(Collections.nCopies(Integer.highestOneBit(members.size()) * 8, null));
    shapes.forEach(
        (shape, bounds) -> {
          int x = cell(0, bounds.center(0));
          int y = cell(1, bounds.center(1));
          int z = cell(2, bounds.center(2));
          buckets.set(bucket(x, y, z), new Entry<>(x, y, z, shape, buckets.get(bucket(x, y, z))));
        });
  }

  void near(double x, double y, double z, double radius, List<? super T> found) {
    long fromX = cell(0, x - radius - reach[0]);
    long fromY = cell(1, y - radius - reach[1]);
    long fromZ = cell(2, z - radius - reach[2]);
    long toX = cell(0, x + radius + reach[0]);
    long toY = cell(1, y + radius + reach[1]);
    long toZ = cell(2, z + radius + reach[2]);
    if ((double) (toX - fromX + 1) * (toY - fromY + 1) * (toZ - fromZ + 1) > members.size()) {
      for (int i = 0; i < members.size(); i++) {
        found.add(members.get(i));
      }
      return;
    }
    for (long cellX = fromX; cellX <= toX; cellX++) {
      for (long cellY = fromY; cellY <= toY; cellY++) {
        for (long cellZ = fromZ; cellZ <= toZ; cellZ++) {
          collect((int) cellX, (int) cellY, (int) cellZ, found);
        }
      }
    }
  }

  private void collect(int x, int y, int z, List<? super T> found) {
    for (Entry<T> entry = buckets.get(bucket(x, y, z)); entry != null; entry = entry.next()) {
      if (entry.x() == x && entry.y() == y && entry.z() == z) {
        found.add(entry.shape());
      }
    }
  }

  private int cell(int axis, double coordinate) {
    return (int) Math.floor(coordinate * cellsPerUnit[axis]);
  }

  private int bucket(int x, int y, int z) {
    int hash = x * 0x9E3779B1 + y * 0x85EBCA6B + z * 0xC2B2AE35;
    return (hash ^ (hash >>> 16)) & (buckets.size() - 1);
  }

  private record Entry<T>(int x, int y, int z, T shape, @Nullable Entry<T> next) {}
}
