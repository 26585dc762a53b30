package dev.sceneflow.processor.report.layout;

import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture's boxes and lines with their sizes, and once it is laid out, their positions. */
public final class DiagramLayout {
  static final int TITLE_SIZE = 14;
  public static final int NOTE_SIZE = 11;
  public static final int LINE_HEIGHT = 15;

  /** A rectangle, in whole pixels from the drawing's top left corner. */
  public static final class Box {
    public int x;
    public int y;
    public int width;
    public int height;

    public Box(int width, int height) {
      this.width = width;
      this.height = height;
    }
  }

  /** An arrow, and with it the opposite arrow of the same kind, if there is one. */
  public static final class Line {
    public final Arrow arrow;
    public final @Nullable Arrow opposite;
    public final Box label;

    /** The x and y of each corner, from tail to head. */
    public int[] route = {};

    private Line(Arrow arrow, @Nullable Arrow opposite) {
      this.arrow = arrow;
      this.opposite = opposite;
      List<String> labels = labels();
      this.label =
          labels.isEmpty()
              ? new Box(0, 0)
              : new Box(widest(labels) + 8, labels.size() * LINE_HEIGHT + 2);
    }

    public List<Arrow> arrows() {
      return opposite == null ? List.of(arrow) : List.of(arrow, opposite);
    }

    /** On a line that runs both ways, each label says which way it belongs to. */
    public List<String> labels() {
      boolean down = route.length == 0 || route[1] < route[route.length - 1];
      List<String> labels = new ArrayList<>();
      for (Arrow each : arrows()) {
        String way = opposite == null ? "" : down == (each == arrow) ? "↓ " : "↑ ";
        each.labels.forEach(text -> labels.addAll(Labels.wrapped(way + text)));
      }
      return labels;
    }

    /** Whether it runs against the flow, which goes down from the start. */
    boolean runsUp() {
      boolean source = arrow.from.shape == Shape.START || arrow.from.shape == Shape.ANYWHERE;
      return !source && arrow.from.index > arrow.to.index;
    }
  }

  public final Picture picture;
  public final Box bounds = new Box(0, 0);

  /** One for each of the picture's nodes, in order. */
  public final List<Box> boxes = new ArrayList<>();

  public final List<Line> lines = new ArrayList<>();

  DiagramLayout(Picture picture) {
    this.picture = picture;
    picture.nodes.forEach(node -> boxes.add(measure(node)));
    for (Arrow arrow : picture.arrows) {
      Arrow opposite = picture.opposite(arrow);
      if (opposite == null || arrow.from.index < arrow.to.index) {
        lines.add(new Line(arrow, opposite));
      }
    }
  }

  /** Whether any line crosses this horizontal stretch. */
  public boolean crosses(int left, int right, int y) {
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
      case PLACE, LAYERS -> new Box(Math.max(title, widest(node.notes)) + 28, 30 + notes);
      case SCENE, INITIAL, OVERLAY ->
          new Box(Math.max(96, Math.max(title, widest(node.notes)) + 28), 42 + notes);
    };
  }

  private static int widest(List<String> notes) {
    return notes.stream().mapToInt(note -> textWidth(note, NOTE_SIZE)).max().orElse(0);
  }

  /** A generous guess. Real metrics would need AWT, and would differ from machine to machine. */
  public static int textWidth(String text, int fontSize) {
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
