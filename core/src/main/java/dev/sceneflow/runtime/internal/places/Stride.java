package dev.sceneflow.runtime.internal.places;

import org.joml.Vector3d;

/** One straight move, which is set anew for each so that walking allocates nothing. */
final class Stride {
  float fromX;
  float fromY;
  float fromZ;
  float toX;
  float toY;
  float toZ;
  double length;

  void set(Body body, float x, float y, float z) {
    fromX = body.x;
    fromY = body.y;
    fromZ = body.z;
    toX = x;
    toY = y;
    toZ = z;
    length = Vector3d.length(dx(), dy(), dz());
  }

  double dx() {
    return (double) toX - fromX;
  }

  double dy() {
    return (double) toY - fromY;
  }

  double dz() {
    return (double) toZ - fromZ;
  }
}
