package dev.sceneflow.runtime.world;

import java.util.List;
import org.joml.Vector3fc;

/**
 * A walkable surface, convex or not. It is seen along the axis that it faces most, so a floor in
 * the x-z plane holds every point above or below it.
 */
public interface Polygon extends Part {
  /** Its corners, in order around it. */
  List<Vector3fc> points();

  /** Whether this point, with a z of 0, is inside or on the edge. */
  boolean contains(float x, float y);

  /** Whether this point is inside or on the edge. */
  boolean contains(float x, float y, float z);
}
