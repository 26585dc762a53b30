package dev.sceneflow.runtime.internal.places;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A place's walkable surfaces, taken together. Where there are none, all is ground. */
final class Ground {
  /** A gap this narrow, beside the size of its coordinates, is rounding and was not meant. */
  private static final double HAIRLINE = 1e-5;

  /** An edge at the very end of a stride must not be rounded out of it. */
  private static final double PAST_THE_END = 1.001;

  private final LoadedDefinition definition;
  private final List<LoadedPolygon> nearby = new ArrayList<>();
  private final IdentityHashMap<LoadedPolygon, Outline> outlines = new IdentityHashMap<>();
  private final double smallestSurface;

  Ground(LoadedDefinition definition) {
    this.definition = definition;
    double smallest = Double.MAX_VALUE;
    for (LoadedPolygon surface : definition.surfaces) {
      Bounds bounds = surface.bounds();
      outlines.put(surface, new Outline(surface.points(), bounds.endlessAxis()));
      smallest = Math.min(smallest, bounds.longestSide());
    }
    smallestSurface = smallest;
  }

  double smallestSurface() {
    return smallestSurface;
  }

  boolean contains(float x, float y, float z) {
    definition.surfaceIndex.near(x, y, z, 0, nearby);
    return definition.surfaces.isEmpty() || isCovered(x, y, z);
  }

  /** Whether a stride, from where it is first on a surface, stays on one. */
  boolean carries(Stride stride) {
    if (definition.surfaces.isEmpty()) {
      return true;
    }
    definition.surfaceIndex.near(
        stride.fromX, stride.fromY, stride.fromZ, (float) stride.length, nearby);
    boolean endsOn = false;
    for (int i = 0; i < nearby.size(); i++) {
      LoadedPolygon surface = nearby.get(i);
      if (surface.contains(stride.toX, stride.toY, stride.toZ)) {
        if (nextEdge(surface, stride, 0) > PAST_THE_END) {
          return true;
        }
        endsOn = true;
      }
    }
    boolean startsOn = isCovered(stride.fromX, stride.fromY, stride.fromZ);
    return (endsOn || !startsOn) && !crossesGap(stride, startsOn);
  }

  /** Between one edge and the next a stride is all on or all off, so one point tells which. */
  private boolean crossesGap(Stride stride, boolean startsOn) {
    boolean wasOn = startsOn;
    double lastOn = 0;
    double from = 0;
    while (from < 1) {
      double to = 1;
      for (int i = 0; i < nearby.size(); i++) {
        to = Math.min(to, nextEdge(nearby.get(i), stride, from));
      }
      double middle = (from + to) / 2;
      float x = (float) (stride.fromX + stride.dx() * middle);
      float y = (float) (stride.fromY + stride.dy() * middle);
      float z = (float) (stride.fromZ + stride.dz() * middle);
      if (isCovered(x, y, z)) {
        wasOn = true;
        lastOn = to;
      } else if (wasOn && (to - lastOn) * stride.length > hairlineAt(x, y, z)) {
        return true;
      }
      from = to;
    }
    return false;
  }

  private double nextEdge(LoadedPolygon surface, Stride stride, double after) {
    return requireNonNull(outlines.get(surface)).nextEdge(stride, after);
  }

  private double hairlineAt(float x, float y, float z) {
    return HAIRLINE * (smallestSurface + Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))));
  }

  private boolean isCovered(float x, float y, float z) {
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i).contains(x, y, z)) {
        return true;
      }
    }
    return false;
  }
}
