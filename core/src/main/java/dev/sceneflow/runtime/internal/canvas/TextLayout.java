package dev.sceneflow.runtime.internal.canvas;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import java.util.Arrays;

/** A text cut into lines, at its line feeds and to a width. One layout serves text after text. */
public final class TextLayout {
  /** Measures in the font and size that the text is laid out in. */
  public interface Ruler {
    /** The width of a range of {@code text}, which is not empty and has no line feed. */
    float width(String text, int start, int end);
  }

  private final Ruler ruler;
  private String text = "";

  /** The start and the end of each line in turn. */
  private int[] bounds = new int[16];

  private int lines;

  public TextLayout(Ruler ruler) {
    this.ruler = ruler;
  }

  /** Lays out another text. A line feed at its very end starts no line. */
  public TextLayout set(String text, float wrapWidth) {
    if (Float.isNaN(wrapWidth)) {
      throw new IllegalArgumentException("The width to wrap text to must be a number, but is NaN.");
    }
    this.text = text;
    lines = 0;
    for (int start = 0; start < text.length(); ) {
      int feed = text.indexOf('\n', start);
      int end = feed < 0 ? text.length() : feed;
      wrap(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end, wrapWidth);
      start = end + 1;
    }
    return this;
  }

  public String text() {
    return text;
  }

  public int lines() {
    return lines;
  }

  /** The index in the text of a line's first character. */
  public int start(int line) {
    return bounds[2 * line];
  }

  /** The index past its last, which for an empty line is its start. */
  public int end(int line) {
    return bounds[2 * line + 1];
  }

  /** Where a line starts, relative to the text's x. */
  public float left(int line, Align align) {
    return align == Align.LEFT ? 0 : left(measure(start(line), end(line)), align);
  }

  /** Where something this wide starts, relative to the x that it is aligned on. */
  public static float left(float width, Align align) {
    return switch (align) {
      case LEFT -> 0;
      case CENTER -> -width / 2;
      case RIGHT -> -width;
    };
  }

  /** Where the top of a line is, relative to the text's y. */
  public static float top(int line, float textSize) {
    return line * Canvas.LINE_SPACING * textSize;
  }

  /** The width of the widest line. */
  public float width() {
    float widest = 0;
    for (int line = 0; line < lines; line++) {
      widest = Math.max(widest, measure(start(line), end(line)));
    }
    return widest;
  }

  public float height(float textSize) {
    return lines == 0 ? 0 : top(lines - 1, textSize) + textSize;
  }

  private void wrap(int from, int end, float width) {
    int start = from;
    do {
      int fitting = width == Float.POSITIVE_INFINITY ? end : fitting(start, end, width);
      if (fitting == end) {
        add(start, end);
        return;
      }
      int cut = LineBreaks.last(text, start, fitting, end);
      add(start, LineBreaks.beforeSpaces(text, start, cut));
      start = LineBreaks.afterSpaces(text, cut, end);
    } while (start < end);
  }

  /** The end of the longest range that fits. It never measures much more than a line. */
  private int fitting(int start, int end, float width) {
    int fits = start;
    int tooLong = end + 1;
    while (tooLong - fits > 1) {
      int trial = tooLong > end ? Math.min(end, 2 * fits - start + 32) : (fits + tooLong) >>> 1;
      if (measure(start, LineBreaks.pastPair(text, trial)) <= width) {
        fits = trial;
      } else {
        tooLong = trial;
      }
    }
    return fits;
  }

  private float measure(int start, int end) {
    return start == end ? 0 : ruler.width(text, start, end);
  }

  private void add(int start, int end) {
    if (2 * lines == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * lines] = start;
    bounds[2 * lines++ + 1] = end;
  }
}
