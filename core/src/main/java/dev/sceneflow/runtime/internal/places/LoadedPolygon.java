package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.definition.DefinitionFile.SurfaceEntry;
import dev.sceneflow.runtime.world.Polygon;
import java.util.List;
import org.joml.Vector3fc;

/** A polygon, flattened along the axis that it faces most. */
final class LoadedPolygon extends LoadedPart implements Polygon {
  private final List<Vector3fc> points;
  private final int facing;
  private final float[] us;
  private final float[] vs;

  LoadedPolygon(String file, SurfaceEntry entry) {
    super(file, entry.labels());
    points = entry.points().stream().map(LoadedPart::toJoml).collect(toImmutableList());
    facing = entry.facing();
    us = new float[points.size()];
    vs = new float[points.size()];
    for (int i = 0; i < us.length; i++) {
      Vector3fc point = points.get(i);
      us[i] = facing == 0 ? point.z() : point.x();
      vs[i] = facing == 1 ? point.z() : point.y();
    }
  }

  Bounds bounds() {
    return Bounds.around(points, facing);
  }

  @Override
  public List<Vector3fc> points() {
    return points;
  }

  @Override
  public boolean contains(float x, float y) {
    return contains(x, y, 0);
  }

  /** Counts the edges that a ray crosses. JOML's own test leaves out half of the boundary. */
  @Override
  public boolean contains(float x, float y, float z) {
    double u = facing == 0 ? z : x;
    double v = facing == 1 ? z : y;
    boolean inside = false;
    for (int i = 0, j = us.length - 1; i < us.length; j = i++) {
      // Always from the lower end, so that two surfaces that share an edge leave no crack.
      int low = vs[i] < vs[j] ? i : j;
      int high = i + j - low;
      if (v < vs[low] || v > vs[high]) {
        continue;
      }
      double side =
          ((double) us[high] - us[low]) * (v - vs[low])
              - ((double) vs[high] - vs[low]) * (u - us[low]);
      if (side == 0 && u >= Math.min(us[i], us[j]) && u <= Math.max(us[i], us[j])) {
        return true;
      }
      inside ^= side > 0 && v < vs[high];
    }
    return inside;
  }

  @Override
  public String toString() {
    return describe(this, "surface");
  }
}
