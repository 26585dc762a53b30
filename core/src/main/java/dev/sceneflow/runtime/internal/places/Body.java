package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.world.Role;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A slot that holds one entity after another. Its generation tells their handles apart. */
final class Body {
  /** The triggers that it has entered and not left. */
  final List<LoadedTrigger> inside = new ArrayList<>(4);

  long generation;

  /** The handle of the entity that lives here, if one does. */
  @Nullable EntityHandle handle;

  float x;
  float y;
  float z;
  float radius;
  Role role = Role.SCENERY;

  /** Whether it may have entered or left a trigger since the last step. */
  boolean changed;

  /**
   * Whether it has just become a player, so that wherever the next step finds it is its arrival.
   */
  boolean arriving;

  /** Where it stood as the scene was shown, until the next step. */
  @Nullable Vector3fc shownAt;

  // Most moves are too short to reach a trigger's edge, and those need no search.
  private float checkedX;
  private float checkedY;
  private float checkedZ;
  private float leewaySquared;

  void moveTo(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
    changed |= Vector3f.distanceSquared(x, y, z, checkedX, checkedY, checkedZ) >= leewaySquared;
  }

  /** Notes that it can go this far from here without entering or leaving a trigger. */
  void setLeeway(double distance) {
    checkedX = x;
    checkedY = y;
    checkedZ = z;
    leewaySquared = (float) (distance * distance);
  }

  /** Makes every handle on it stale, and readies it for another entity. */
  void vacate() {
    generation++;
    handle = null;
    radius = 0;
    leewaySquared = 0;
    changed = false;
    arriving = false;
    shownAt = null;
    inside.clear();
  }
}
