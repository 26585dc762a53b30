package dev.sceneflow.runtime.internal.places;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the shapes near a point, in a time that does not grow with their number. Immutable.
 *
 * <p>Shapes of a like size share a grid, so that one huge shape among many small ones spoils
 * nothing.
 */
final class SpatialIndex {
  private final Grid[] grids;

  SpatialIndex(List<Bounds> shapes) {
    Map<SizeClass, List<Integer>> members = new LinkedHashMap<>();
    for (int i = 0; i < shapes.size(); i++) {
      members.computeIfAbsent(SizeClass.of(shapes.get(i)), size -> new ArrayList<>()).add(i);
    }
    grids =
        members.values().stream().map(indexes -> new Grid(shapes, indexes)).toArray(Grid[]::new);
  }

  /**
   * Fills {@code found} with the index of each shape within {@code radius}, and of a few others.
   */
  void near(float x, float y, float z, float radius, IntList found) {
    found.clear();
    for (Grid grid : grids) {
      grid.near(x, y, z, radius, found);
    }
  }

  private record SizeClass(int powerOfFour, int endlessAxis) {
    static SizeClass of(Bounds bounds) {
      return new SizeClass(Math.getExponent(bounds.longestSide()) >> 1, bounds.endlessAxis());
    }
  }
}
