package dev.sceneflow.runtime.world;

import java.util.List;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** An oriented box. One whose size has two numbers is a rectangle that reaches through every z. */
public interface Box extends Part {
  /** Its centre, which it is rotated about. */
  Vector3fc center();

  /** Its full width, height and depth before rotation. A rectangle's depth is 0. */
  Vector3fc size();

  /** Its rotation. */
  Quaternionfc rotation();

  /** Its rotation about the z axis, from x towards y, in radians. Files give it in degrees. */
  float angle();

  /** A rectangle's four corners in order around it, or those of a box's near and then far face. */
  List<Vector3fc> corners();

  /** Whether this point, with a z of 0, is inside or on the edge. */
  boolean contains(float x, float y);

  /** Whether this point is inside or on the edge. */
  boolean contains(float x, float y, float z);
}
