package dev.sceneflow.runtime.internal.places;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;

/** Says where a visit's entities can be, and moves them there. */
final class Terrain {
  private static final int MAX_STRIDES = 1024;

  /** So short a walk is first tried in one go. A longer would have too much to look at. */
  private static final int FEW_STRIDES = 16;

  /** It comes this near to an obstacle, as a part of a stride. */
  private static final double LEAST_PART = 1.0 / 256;

  private final LoadedDefinition definition;
  private final BitSet disabled = new BitSet();
  private final List<LoadedBox> nearby = new ArrayList<>();
  private final Stride stride = new Stride();
  private final BoxSweep sweep = new BoxSweep();
  private final Ground ground;
  private final double strideLength;

  Terrain(LoadedDefinition definition) {
    this.definition = definition;
    double thinnestSolid =
        definition.solids.stream()
            .mapToDouble(LoadedBox::shortestSide)
            .min()
            .orElse(Double.MAX_VALUE);
    ground = new Ground(definition);
    strideLength = Math.min(thinnestSolid / 2, ground.smallestSurface() / 16);
  }

  boolean isEnabled(LoadedBox solid) {
    return !disabled.get(solid.index());
  }

  void setEnabled(LoadedBox solid, boolean enabled) {
    disabled.set(solid.index(), !enabled);
  }

  boolean isSolid(float x, float y, float z) {
    definition.solidIndex.near(x, y, z, 0, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      LoadedBox solid = nearby.get(i);
      if (isEnabled(solid) && solid.contains(x, y, z)) {
        return true;
      }
    }
    return false;
  }

  boolean isOnSurface(float x, float y, float z) {
    return ground.contains(x, y, z);
  }

  /** Goes in strides, so as to slide round what it meets, and returns whether it met nothing. */
  boolean walk(Body body, float dx, float dy, float dz) {
    double needed = Math.ceil(Vector3d.length(dx, dy, dz) / strideLength);
    int strides = (int) Math.min(MAX_STRIDES, needed);
    float startX = body.x;
    float startY = body.y;
    float startZ = body.z;
    if (strides > 1
        && strides <= FEW_STRIDES
        && tryMove(body, startX + dx, startY + dy, startZ + dz)) {
      return true;
    }
    for (int taken = 0; taken < strides; taken++) {
      float part = (taken + 1f) / strides;
      if (tryMove(body, startX + dx * part, startY + dy * part, startZ + dz * part)) {
        continue;
      }
      if (needed > strides) {
        // This stride is a long one, so the obstacle may be far off still.
        approach(body, dx / strides, dy / strides, dz / strides);
      }
      slide(
          body, startX + dx - body.x, startY + dy - body.y, startZ + dz - body.z, strides - taken);
      return false;
    }
    return true;
  }

  private void slide(Body body, float dx, float dy, float dz, int strides) {
    for (int i = 0; i < strides; i++) {
      // Each axis is tried, whatever became of the one before.
      boolean slidX = approach(body, dx / strides, 0, 0);
      boolean slidY = approach(body, 0, dy / strides, 0);
      boolean slidZ = approach(body, 0, 0, dz / strides);
      if (!slidX && !slidY && !slidZ) {
        return;
      }
    }
  }

  /** Takes the step, or else most of what there is room for. Returns whether it took it whole. */
  private boolean approach(Body body, float dx, float dy, float dz) {
    if (dx == 0 && dy == 0 && dz == 0) {
      return false;
    }
    if (tryMove(body, body.x + dx, body.y + dy, body.z + dz)) {
      return true;
    }
    double least = LEAST_PART * Math.min(1, strideLength / Vector3d.length(dx, dy, dz));
    for (double part = 0.5; part >= least; part /= 2) {
      tryMove(
          body,
          body.x + (float) (dx * part),
          body.y + (float) (dy * part),
          body.z + (float) (dz * part));
    }
    return false;
  }

  private boolean tryMove(Body body, float x, float y, float z) {
    stride.set(body, x, y, z);
    if (hitsSolid(body.radius) || !ground.carries(stride)) {
      return false;
    }
    body.moveTo(x, y, z);
    return true;
  }

  private boolean hitsSolid(float radius) {
    definition.solidIndex.near(
        stride.fromX, stride.fromY, stride.fromZ, (float) (radius + stride.length), nearby);
    for (int i = 0; i < nearby.size(); i++) {
      LoadedBox solid = nearby.get(i);
      if (sweep.hits(solid, stride, radius) && isEnabled(solid)) {
        return true;
      }
    }
    return false;
  }
}
