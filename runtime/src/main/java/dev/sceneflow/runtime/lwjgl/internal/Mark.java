package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.canvas.Pen;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A shape or a line of text that waits to be drawn, with the pen of its moment. */
final class Mark {
  enum Kind {
    /** The values are x, y, width, height and the radius of the corners. */
    RECT,
    STROKED_RECT,
    /** The values are x, y and the radius. */
    CIRCLE,
    STROKED_CIRCLE,
    /** The values are x and y of each corner. */
    POLYGON,
    LINE,
    /** The values are the left and the top. */
    TEXT;

    boolean isStroked() {
      return this == STROKED_RECT || this == STROKED_CIRCLE || this == LINE;
    }
  }

  final Pen pen = new Pen();
  Kind kind = Kind.RECT;

  /** How many runs of sprites lie beneath it. */
  int runsBeneath;

  float[] values = new float[8];
  int count;

  // For text alone: its font, and its range of a string.
  @Nullable Typeface typeface;
  String text = "";
  int start;
  int end;

  Mark with(float value) {
    if (count == values.length) {
      values = Arrays.copyOf(values, 2 * count);
    }
    values[count++] = value;
    return this;
  }
}
