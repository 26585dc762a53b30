package dev.sceneflow.processor.report.layout;

import dev.sceneflow.processor.report.layout.DiagramLayout.Line;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import java.util.Arrays;

/** ELK spreads a box's lines evenly, which leaves sidesteps of a few pixels. This removes them. */
final class LineStraightener {
  /** Less than half of the space between two lines on a box, so they never swap or meet. */
  private static final int WIDEST = 7;

  private LineStraightener() {}

  static void straighten(Line line) {
    if (line.arrow.from == line.arrow.to) {
      return;
    }
    if (canSlide(line, line.arrow.from, 0, 2)) {
      int y = line.route[1];
      line.route = Arrays.copyOfRange(line.route, 4, line.route.length);
      line.route[1] = y;
    }
    int last = line.route.length - 2;
    if (canSlide(line, line.arrow.to, last, -2)) {
      int y = line.route[last + 1];
      line.route = Arrays.copyOf(line.route, line.route.length - 4);
      line.route[last - 3] = y;
    }
  }

  private static boolean canSlide(Line line, Node node, int end, int inwards) {
    int[] route = line.route;
    if (route.length < 8 || node.shape == Shape.START || node.shape == Shape.EXIT) {
      return false;
    }
    int corner = end + inwards;
    boolean carriesLabel =
        line.label.width > 0
            && (route[end + 1] < line.label.y) != (route[corner + 1] < line.label.y);
    int sidestep = Math.abs(route[corner + inwards] - route[end]);
    return route[end] == route[corner] && sidestep <= (carriesLabel ? 3 : WIDEST);
  }
}
