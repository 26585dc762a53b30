package dev.sceneflow.processor.report;

import dev.sceneflow.processor.report.Picture.Arrow;
import dev.sceneflow.processor.report.Picture.Node;
import dev.sceneflow.processor.report.Picture.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture's boxes and lines with their sizes, and once it is laid out, their positions. */
final class DiagramLayout {
  static final int TITLE_SIZE = 14;
  static final int NOTE_SIZE = 11;
  static final int LINE_HEIGHT = 15;

  /** A rectangle, in whole pixels from the drawing's top left corner. */
  static final class Box {
    int x;
    int y;
    int width;
    int height;

    Box(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  /** An arrow, and with it the opposite arrow of the same kind, if there is one. */
  static final class Line {
    final Arrow arrow;
    final @Nullable Arrow opposite;
    final Box label;

    /** The x and y of each corner, from tail to head. */
    int[] route = {};

    private Line(Arrow arrow, @Nullable Arrow opposite) {
      this.arrow = arrow;
      this.opposite = opposite;
      List<String> labels = labels();
      this.label =
          labels.isEmpty()
              ? new Box(0, 0)
              : new Box(widest(labels) + 8, labels.size() * LINE_HEIGHT + 2);
    }

    /** On a line that runs both ways, each label says which way it belongs to. */
    List<String> labels() {
      boolean down = route.length == 0 || route[1] < route[route.length - 1];
      List<String> labels = new ArrayList<>();
      for (String text : arrow.labels) {
        labels.addAll(Labels.wrapped((opposite == null ? "" : down ? "↓ " : "↑ ") + text));
      }
      if (opposite != null) {
        for (String text : opposite.labels) {
          labels.addAll(Labels.wrapped((down ? "↑ " : "↓ ") + text));
        }
      }
      return labels;
    }

    /** Whether it runs against the flow, which goes down from the start. */
    boolean runsUp() {
      boolean source = arrow.from.shape == Shape.START || arrow.from.shape == Shape.ANYWHERE;
      return !source && arrow.from.index > arrow.to.index;
    }
  }

  final Picture picture;
  final Box bounds = new Box(0, 0);

  /** One for each of the picture's nodes, in order. */
  final List<Box> boxes = new ArrayList<>();

  final List<Line> lines = new ArrayList<>();

  DiagramLayout(Picture picture) {
    this.picture = picture;
    for (Node node : picture.nodes) {
      boxes.add(measure(node));
    }
    for (Arrow arrow : picture.arrows) {
      Arrow opposite = picture.find(arrow.to, arrow.from, arrow.stroke);
      if (opposite == null || opposite == arrow) {
        lines.add(new Line(arrow, null));
      } else if (arrow.from.index < arrow.to.index) {
        lines.add(new Line(arrow, opposite));
      }
    }
  }

  /** Whether any line crosses this horizontal stretch. */
  boolean crosses(int left, int right, int y) {
    for (Line line : lines) {
      int[] route = line.route;
      for (int at = 2; at < route.length; at += 2) {
        if (route[at] >= left && route[at] <= right && (route[at - 1] < y) != (route[at + 1] < y)) {
          return true;
        }
      }
    }
    return false;
  }

  private static Box measure(Node node) {
    int title = textWidth(node.title, TITLE_SIZE) * 11 / 10;
    int notes = node.notes.size() * LINE_HEIGHT;
    return switch (node.shape) {
      case START, EXIT -> new Box(18, 18);
      case ANYWHERE -> new Box(textWidth(node.title, NOTE_SIZE) + 28, 26);
      case GROUP, PLACES -> new Box(textWidth(node.title, NOTE_SIZE) * 12 / 10 + 28, 0);
      case PLACE -> new Box(Math.max(title, widest(node.notes)) + 28, 30 + notes);
      case SCENE, INITIAL, OVERLAY ->
          new Box(Math.max(96, Math.max(title, widest(node.notes)) + 28), 42 + notes);
    };
  }

  private static int widest(List<String> notes) {
    int widest = 0;
    for (String note : notes) {
      widest = Math.max(widest, textWidth(note, NOTE_SIZE));
    }
    return widest;
  }

  /** A generous guess. Real metrics would need AWT, and would differ from machine to machine. */
  static int textWidth(String text, int fontSize) {
    int hundredths = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x1100 || "mwMW@%".indexOf(c) >= 0) {
        hundredths += 100;
      } else if (" fijlrtI.,:;'!|()[]".indexOf(c) >= 0) {
        hundredths += 37;
      } else {
        hundredths += Character.isUpperCase(c) ? 73 : 63;
      }
    }
    return (hundredths * fontSize + 99) / 100;
  }
}
