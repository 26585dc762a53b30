package dev.sceneflow.processor.report.svg;

import com.google.common.xml.XmlEscapers;
import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import dev.sceneflow.processor.report.picture.Picture.Stroke;
import java.util.Locale;

/** Draws the shapes that a diagram and its legend share. Their colours are in diagram.css. */
final class SvgPen {
  private static final int CORNER = 9;
  private static final int HEAD = 9;

  private final StringBuilder out = new StringBuilder();

  /** Adds markup of our own. Users' words go through {@link #text}. */
  void markup(String markup) {
    out.append(markup);
  }

  String finish() {
    return out.toString();
  }

  static String classes(String family, Enum<?> kind, Severity mark) {
    String classes = family + " " + kind.name().toLowerCase(Locale.ROOT);
    return mark == Severity.OFF ? classes : classes + " " + mark.code();
  }

  void shape(Shape shape, Box box) {
    int centerX = box.x + box.width / 2;
    int centerY = box.y + box.height / 2;
    switch (shape) {
      case START -> circle("dot", centerX, centerY, 8);
      case EXIT -> {
        circle("ring", centerX, centerY, 8);
        circle("dot", centerX, centerY, 4);
      }
      case OVERLAY -> {
        int radius = Math.min(7, box.height / 5);
        rectangle("under", box.x + 4, box.y + 4, box.width - 4, box.height - 4, radius);
        rectangle("body", box.x, box.y, box.width - 4, box.height - 4, radius);
      }
      case LAYERS -> rectangle("body", box.x, box.y, box.width, box.height, 0);
      case PLACE, ANYWHERE ->
          rectangle("body", box.x, box.y, box.width, box.height, Math.min(15, box.height / 2));
      case SCENE, INITIAL, GROUP, PLACES ->
          rectangle("body", box.x, box.y, box.width, box.height, Math.min(8, box.height / 4));
    }
  }

  /** A sign that does not rely on colour: a cross for an error, an exclamation for a warning. */
  void badge(Severity mark, int x, int y) {
    circle("badge", x, y, 8);
    String sign = mark == Severity.ERROR ? "m-3 -3l6 6m0 -6l-6 6" : "m0 -4v4.5m0 3.3v.2";
    path("sign", "M" + x + " " + y + sign);
  }

  void rectangle(String style, int x, int y, int width, int height, int radius) {
    markup(
        "<rect class=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\"/>"
            .formatted(style, x, y, width, height, radius));
  }

  void text(String style, int x, int y, String text) {
    String escaped = XmlEscapers.xmlContentEscaper().escape(text);
    markup("<text class=\"%s\" x=\"%s\" y=\"%s\">%s</text>".formatted(style, x, y, escaped));
  }

  /** A line through right-angled corners, which are rounded. */
  void arrow(Stroke stroke, int[] route, boolean bothWays) {
    int last = route.length - 2;
    StringBuilder line = new StringBuilder();
    towards(line.append('M'), route, 0, 2, bothWays ? HEAD - 2 : 0);
    for (int at = 2; at < last; at += 2) {
      int radius =
          Math.min(CORNER, Math.min(length(route, at, at - 2), length(route, at, at + 2)) / 2);
      towards(line.append('L'), route, at, at - 2, radius);
      line.append('Q').append(route[at]).append(' ').append(route[at + 1]).append(' ');
      towards(line, route, at, at + 2, radius);
    }
    towards(line.append('L'), route, last, last - 2, HEAD - 2);
    path("line", line.toString());
    head(stroke, route, last, last - 2);
    if (bothWays) {
      head(stroke, route, 0, 2);
    }
  }

  /** A reset has two heads in a row, so that it too can be told without colour. */
  private void head(Stroke stroke, int[] route, int tip, int before) {
    int dx = route[before] - route[tip];
    int dy = route[before + 1] - route[tip + 1];
    int backX = Math.abs(dx) > Math.abs(dy) ? Integer.signum(dx) : 0;
    int backY = backX == 0 ? Integer.signum(dy) : 0;
    StringBuilder head = new StringBuilder();
    for (int offset = 1; offset <= (stroke == Stroke.RESET ? 7 : 1); offset += 6) {
      head.append('M').append(route[tip] + backX * offset).append(' ');
      head.append(route[tip + 1] + backY * offset);
      head.append('l').append(backX * (HEAD - 1) + backY * 4).append(' ');
      head.append(backY * (HEAD - 1) + backX * 4);
      head.append('l').append(-backY * 8).append(' ').append(-backX * 8).append('z');
    }
    path("head", head.toString());
  }

  private static void towards(StringBuilder path, int[] route, int from, int to, int distance) {
    int length = Math.max(1, length(route, from, to));
    path.append(route[from] + (route[to] - route[from]) * distance / length).append(' ');
    path.append(route[from + 1] + (route[to + 1] - route[from + 1]) * distance / length);
  }

  private static int length(int[] route, int from, int to) {
    return Math.max(Math.abs(route[to] - route[from]), Math.abs(route[to + 1] - route[from + 1]));
  }

  void path(String style, String path) {
    markup("<path class=\"%s\" d=\"%s\"/>".formatted(style, path));
  }

  private void circle(String style, int x, int y, int radius) {
    markup("<circle class=\"%s\" cx=\"%s\" cy=\"%s\" r=\"%s\"/>".formatted(style, x, y, radius));
  }
}
