package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One frame's drawing, and what a click on each part of it does. */
final class Ui {
  static final float LINE = 20;
  static final float PADDING = 10;
  static final float TEXT_SIZE = 14;

  /** In a smaller window all is drawn smaller. */
  private static final float LEAST_WIDTH = 960;

  private static final float LEAST_HEIGHT = 540;

  final Canvas canvas;
  final Area window;
  final float scale;
  private final List<Target> targets = new ArrayList<>();

  Ui(Canvas canvas) {
    this.canvas = canvas;
    scale = Math.min(1, Math.min(canvas.width() / LEAST_WIDTH, canvas.height() / LEAST_HEIGHT));
    window = new Area(0, 0, canvas.width() / scale, canvas.height() / scale);
    canvas.scale(scale, scale).textSize(TEXT_SIZE);
  }

  void fill(Area area, Color color) {
    canvas.color(color).rect(area.x(), area.y(), area.width(), area.height(), 5);
  }

  void outline(Area area, Color color) {
    canvas
        .color(color)
        .lineWidth(1.5f)
        .strokeRect(area.x(), area.y(), area.width(), area.height(), 5);
  }

  /** Draws a panel with a heading, and returns the room under the heading. */
  Area panel(Area area, String heading) {
    fill(area, Palette.PANEL);
    Area inside = area.inset(PADDING);
    text(heading, inside.top(LINE), Palette.DIM);
    return inside.withoutTop(LINE + 2);
  }

  void text(String text, Area line, Color color) {
    text(text, line, color, Align.LEFT);
  }

  /** Draws one line in the middle of the area's height, cut short if it is too wide. */
  void text(String text, Area line, Color color, Align align) {
    String oneLine = text.replaceAll("\\p{Cntrl}", " ");
    String shown =
        canvas.textWidth(oneLine) <= line.width()
            ? oneLine
            : oneLine.substring(0, fitting(oneLine, line.width() - canvas.textWidth("…"))) + "…";
    float x =
        switch (align) {
          case LEFT -> line.x();
          case CENTER -> line.x() + line.width() / 2;
          case RIGHT -> line.right();
        };
    canvas.color(color).align(align).text(shown, x, line.y() + (line.height() - TEXT_SIZE) / 2);
  }

  /** Draws a name with a dim figure at the right. */
  void row(String name, String figure, Area line, Color color) {
    text(name, line.left(line.width() - canvas.textWidth(figure) - 6), color);
    text(figure, line, Palette.DIM, Align.RIGHT);
  }

  /** Breaks text into lines of this width, at spaces where it can, and stops at {@code most}. */
  List<String> wrap(String text, float width, int most) {
    List<String> lines = new ArrayList<>();
    for (String rest : text.lines().limit(most).toList()) {
      while (lines.size() < most && rest.length() > 1 && canvas.textWidth(rest) > width) {
        int fits = Math.max(1, fitting(rest, width));
        int space = rest.lastIndexOf(' ', fits);
        int end = space > fits / 2 ? space : fits;
        lines.add(rest.substring(0, end));
        rest = rest.substring(end).stripLeading();
      }
      lines.add(rest);
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  void button(String label, Area area, Color color, Runnable action) {
    fill(area, color);
    text(label, area, Palette.TEXT, Align.CENTER);
    onClick(area, action);
  }

  void onClick(Area area, Runnable action) {
    targets.add(new Target(area, action));
  }

  /** Returns whether there was anything to click. What was drawn last is on top. */
  boolean click(float x, float y) {
    Optional<Target> hit =
        targets.stream()
            .filter(target -> target.area.contains(x, y))
            .reduce((lower, upper) -> upper);
    hit.ifPresent(target -> target.action.run());
    return hit.isPresent();
  }

  static String millis(double seconds) {
    return String.format(Locale.ROOT, seconds < 0.1 ? "%.1f ms" : "%.0f ms", seconds * 1000);
  }

  /** How many of the text's first chars fit. */
  private int fitting(String text, float width) {
    int low = 0;
    int high = text.length();
    while (low < high) {
      int middle = (low + high + 1) / 2;
      if (canvas.textWidth(text.substring(0, middle)) <= width) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low > 0 && Character.isHighSurrogate(text.charAt(low - 1)) ? low - 1 : low;
  }

  private record Target(Area area, Runnable action) {}
}
