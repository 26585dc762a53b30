package dev.sceneflow.runtime.internal.input;

import java.util.List;

/** An input that knows where the pointer was at each of its events, and not only where it is. */
public interface PointerTrail {
  /** The frame's marks so far, oldest first. */
  List<Mark> marks();

  /** What the pointer did. */
  enum Kind {
    MOVE,
    PRESS,
    RELEASE
  }

  /**
   * One move, or one press or release of the left button. Two alike are still two, so it is not a
   * record.
   */
  final class Mark {
    public final Kind kind;

    /** In the scene's units; NaN if it pointed at nothing. */
    public final float x;

    public final float y;

    Mark(Kind kind, float x, float y) {
      this.kind = kind;
      this.x = x;
      this.y = y;
    }
  }
}
