package dev.sceneflow.runtime.devtools.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a row: a scene, or room for a line to pass. */
final class Slot {
  final int row;

  /** Null where a line passes. */
  final @Nullable String scene;

  final List<Slot> above = new ArrayList<>();
  final List<Slot> below = new ArrayList<>();

  /** Its position in the row. */
  int index;

  /** Its centre. */
  float x;

  Slot(int row, @Nullable String scene) {
    this.row = row;
    this.scene = scene;
  }

  void joinTo(Slot lower) {
    below.add(lower);
    lower.above.add(this);
  }
}
