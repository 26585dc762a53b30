package dev.sceneflow.runtime.internal.places;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hashed grid whose cells are as large as its largest shape. Each shape is filed once, under the
 * cell of its centre, so a query also looks into the cells around it. Empty space costs nothing.
 */
final class Grid {
  private final double[] cellsPerUnit = new double[3];
  private final double[] reach = new double[3];
  private final int[] members;
  private final @Nullable Entry[] buckets;

  Grid(List<Bounds> shapes, List<Integer> indexes) {
    members = indexes.stream().mapToInt(Integer::intValue).toArray();
    double cellSize = 0;
    for (int member : members) {
      cellSize = Math.max(cellSize, shapes.get(member).longestSide());
      for (int axis = 0; axis < 3; axis++) {
        reach[axis] = Math.max(reach[axis], shapes.get(member).side(axis) / 2);
      }
    }
    for (int axis = 0; axis < 3; axis++) {
      // Along an endless axis, everything falls into cell 0.
      cellsPerUnit[axis] = axis == shapes.get(members[0]).endlessAxis() ? 0 : 1 / cellSize;
    }
    buckets = new Entry[Integer.highestOneBit(members.length) * 8];
    for (int member : members) {
      Bounds shape = shapes.get(member);
      int x = cell(0, shape.center(0));
      int y = cell(1, shape.center(1));
      int z = cell(2, shape.center(2));
      int bucket = bucket(x, y, z);
      buckets[bucket] = new Entry(x, y, z, member, buckets[bucket]);
    }
  }

  void near(double x, double y, double z, double radius, IntList found) {
    long fromX = cell(0, x - radius - reach[0]);
    long fromY = cell(1, y - radius - reach[1]);
    long fromZ = cell(2, z - radius - reach[2]);
    long toX = cell(0, x + radius + reach[0]);
    long toY = cell(1, y + radius + reach[1]);
    long toZ = cell(2, z + radius + reach[2]);
    if ((double) (toX - fromX + 1) * (toY - fromY + 1) * (toZ - fromZ + 1) > members.length) {
      for (int member : members) {
        found.add(member);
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

  private void collect(int x, int y, int z, IntList found) {
    for (Entry entry = buckets[bucket(x, y, z)]; entry != null; entry = entry.next()) {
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
    return (hash ^ (hash >>> 16)) & (buckets.length - 1);
  }

  private record Entry(int x, int y, int z, int shape, @Nullable Entry next) {}
}
