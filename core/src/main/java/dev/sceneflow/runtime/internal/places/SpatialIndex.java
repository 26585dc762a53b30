package dev.sceneflow.runtime.internal.places;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Finds the shapes near a point, in a time that does not grow with their number. Immutable.
 *
 * <p>Shapes of a like size share a grid, so that one huge shape among many small ones spoils
 * nothing.
 */
final class SpatialIndex<T> {
  private final List<Grid<T>> grids = new ArrayList<>();

  SpatialIndex(List<T> shapes, Function<T, Bounds> bounds) {
    Map<SizeClass, Map<T, Bounds>> members = new LinkedHashMap<>();
    for (T shape : shapes) {
      Bounds around = bounds.apply(shape);
      members
          .computeIfAbsent(SizeClass.of(around), size -> new LinkedHashMap<>())
          .put(shape, around);
    }
    members.forEach((size, alike) -> grids.add(new Grid<>(alike, size.endlessAxis())));
  }

  /** Fills {@code found} with each shape within {@code radius}, and a few others. */
  void near(float x, float y, float z, float radius, List<? super T> found) {
    found.clear();
    for (int i = 0; i < grids.size(); i++) {
      grids.get(i).near(x, y, z, radius, found);
    }
  }

  private record SizeClass(int powerOfFour, int endlessAxis) {
    static SizeClass of(Bounds bounds) {
      return new SizeClass(Math.getExponent(bounds.longestSide()) >> 1, bounds.endlessAxis());
    }
  }
}
