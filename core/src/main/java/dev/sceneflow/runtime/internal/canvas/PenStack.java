package dev.sceneflow.runtime.internal.canvas;

import java.util.ArrayList;
import java.util.List;

/** A canvas's pen, and the states that it can return to. It uses its objects again and again. */
final class PenStack {
  final Pen pen = new Pen();

  private final Pen fresh = new Pen();
  private final List<Pen> saved = new ArrayList<>();
  private final List<Pen.Clip> clips = new ArrayList<>();
  private int depth;
  private int clipCount;

  /** The depth that {@link #restore} does not go beneath. */
  private int floor;

  void reset() {
    pen.copy(fresh);
    depth = 0;
    floor = 0;
    clipCount = 0;
  }

  void save() {
    if (depth == saved.size()) {
      saved.add(new Pen());
    }
    saved.get(depth++).copy(pen);
  }

  void restore() {
    if (depth > floor) {
      pen.copy(saved.get(--depth));
    }
  }

  /** Saves out of the reach of {@link #restore}, and returns what {@link #takeBack} needs. */
  int lend() {
    int outerFloor = floor;
    save();
    floor = depth;
    return outerFloor;
  }

  void takeBack(int outerFloor) {
    depth = floor;
    floor = outerFloor;
    restore();
  }

  void clip(float x, float y, float width, float height) {
    if (clipCount == clips.size()) {
      clips.add(new Pen.Clip());
    }
    clips.get(clipCount++).narrow(pen, x, y, width, height);
  }
}
