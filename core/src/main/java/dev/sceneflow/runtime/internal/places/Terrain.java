package dev.sceneflow.runtime.internal.places;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;

/** Says where a visit's entities can be, and moves them there. */
final class Terrain {
  private static final int MAX_STRIDES = 1024;
  private static final int HALVINGS = 8;

  private final LoadedDefinition definition;
  private final BitSet disabled = new BitSet();
  private final List<LoadedBox> nearby = new ArrayList<>();
  private final List<LoadedPolygon> underfoot = new ArrayList<>();
  private final double stride;

  Terrain(LoadedDefinition definition) {
    this.definition = definition;
    double thinnestSolid =
        definition.solids.stream()
            .mapToDouble(LoadedBox::shortestSide)
            .min()
            .orElse(Double.MAX_VALUE);
    double smallestSurface =
        definition.surfaces.stream()
            .mapToDouble(surface -> surface.bounds().longestSide())
            .min()
            .orElse(Double.MAX_VALUE);
    stride = Math.min(thinnestSolid / 2, smallestSurface / 16);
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
    definition.surfaceIndex.near(x, y, z, 0, underfoot);
    for (int i = 0; i < underfoot.size(); i++) {
      if (underfoot.get(i).contains(x, y, z)) {
        return true;
      }
    }
    return definition.surfaces.isEmpty();
  }

  /** Goes in strides too short to jump a wall, and returns whether nothing was in the way. */
  boolean walk(Body body, float dx, float dy, float dz) {
    int strides = (int) Math.min(MAX_STRIDES, Math.ceil(Vector3d.length(dx, dy, dz) / stride));
    float startX = body.x;
    float startY = body.y;
    float startZ = body.z;
    int taken = 0;
    for (; taken < strides; taken++) {
      float part = (taken + 1f) / strides;
      if (!tryMove(body, startX + dx * part, startY + dy * part, startZ + dz * part)) {
        break;
      }
    }
    for (int i = taken; i < strides; i++) {
      // Each axis is tried, whatever became of the one before.
      boolean slidX = approach(body, dx / strides, 0, 0);
      boolean slidY = approach(body, 0, dy / strides, 0);
      boolean slidZ = approach(body, 0, 0, dz / strides);
      if (!slidX && !slidY && !slidZ) {
        break;
      }
    }
    return taken == strides;
  }

  /** Takes the step, or else most of what there is room for. Returns whether it took it whole. */
  private boolean approach(Body body, float dx, float dy, float dz) {
    if (dx == 0 && dy == 0 && dz == 0) {
      return false;
    }
    if (tryMove(body, body.x + dx, body.y + dy, body.z + dz)) {
      return true;
    }
    float part = 1;
    for (int i = 0; i < HALVINGS; i++) {
      part /= 2;
      tryMove(body, body.x + dx * part, body.y + dy * part, body.z + dz * part);
    }
    return false;
  }

  private boolean tryMove(Body body, float x, float y, float z) {
    if (pushesIntoSolid(body, x, y, z)
        || (!isOnSurface(x, y, z) && isOnSurface(body.x, body.y, body.z))) {
      return false;
    }
    body.moveTo(x, y, z);
    return true;
  }

  /** Only going deeper is refused, so that an entity that a door closed on can get out. */
  private boolean pushesIntoSolid(Body body, float x, float y, float z) {
    definition.solidIndex.near(x, y, z, body.radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      LoadedBox solid = nearby.get(i);
      double distance = solid.distance(x, y, z);
      boolean overlaps = distance < body.radius || distance <= 0;
      if (overlaps && isEnabled(solid) && distance < solid.distance(body.x, body.y, body.z)) {
        return true;
      }
    }
    return false;
  }
}
