package dev.sceneflow.runtime.internal.canvas;

/** A canvas's pen, and the states that it can return to. It uses its objects again and again. */
final class PenStack {
  final Pen pen = new Pen();

  private final Pen fresh = new Pen();
  private final Pool<Pen> saved = new Pool<>(Pen::new);
  private final Pool<Pen.Clip> clips = new Pool<>(Pen.Clip::new);

  /** The depth that {@link #restore} does not go beneath. */
  private int floor;

  void reset() {
    pen.copy(fresh);
    saved.clear();
    clips.clear();
    floor = 0;
  }

  void save() {
    saved.add().copy(pen);
  }

  void restore() {
    if (saved.size() > floor) {
      restoreTo(saved.size() - 1);
    }
  }

  /** Saves out of the reach of {@link #restore}, and returns what {@link #takeBack} needs. */
  int lend() {
    int outerFloor = floor;
    save();
    floor = saved.size();
    return outerFloor;
  }

  void takeBack(int outerFloor) {
    restoreTo(floor - 1);
    floor = outerFloor;
  }

  void clip(float x, float y, float width, float height) {
    clips.add().narrow(pen, x, y, width, height);
  }

  private void restoreTo(int depth) {
    pen.copy(saved.get(depth));
    saved.truncate(depth);
  }
}
