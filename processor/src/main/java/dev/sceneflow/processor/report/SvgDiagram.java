package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.DiagramLayout.Box;
import dev.sceneflow.processor.report.DiagramLayout.Line;
import dev.sceneflow.processor.report.Picture.Arrow;
import dev.sceneflow.processor.report.Picture.Node;
import dev.sceneflow.processor.report.Picture.Shape;
import dev.sceneflow.processor.report.Picture.Stroke;
import java.util.List;

/** Writes flow.svg. It brings its own background, so it can be read on a page of any colour. */
final class SvgDiagram {
  private static final int MARGIN = 28;
  private static final int NARROWEST = 560;

  private final Xml xml = new Xml();
  private final SvgPen pen = new SvgPen(xml);
  private final DiagramLayout layout;

  private SvgDiagram(DiagramLayout layout) {
    this.layout = layout;
  }

  static String write(Subject subject, DiagramLayout laidOut) {
    SvgDiagram diagram = new SvgDiagram(laidOut);
    diagram.page(subject);
    return diagram.xml.toString();
  }

  /** The id of the element that draws the sketch's line with this index. */
  static String lineId(int index) {
    return "a" + index;
  }

  private void page(Subject subject) {
    String caveat = layout.picture.caveat;
    int inner = Math.max(NARROWEST, layout.bounds.width);
    SvgLegend legend = new SvgLegend(subject, layout, inner);
    int top = MARGIN + (caveat.isEmpty() ? 52 : 68);
    int legendTop = top + layout.bounds.height + MARGIN;
    int width = inner + 2 * MARGIN;
    int height = legendTop + legend.height() + MARGIN - 8;

    xml.open("svg").set("xmlns", "http://www.w3.org/2000/svg").set("class", "flow");
    xml.set("width", width).set("height", height).set("viewBox", "0 0 " + width + " " + height);
    xml.set("role", "img").set("aria-label", "Scene flow: " + subject.summary());
    xml.raw("\n<!-- " + Picture.SIGNATURE + " -->\n<style>\n");
    xml.raw(Resources.text("diagram.css")).raw("</style>\n");
    pen.rectangle("paper", 1, 1, width - 2, height - 2, 12);
    pen.text("heading", MARGIN, MARGIN + 10, "Scene flow");
    pen.text("caption", MARGIN, MARGIN + 29, subject.summary());
    if (!caveat.isEmpty()) {
      pen.text("caption", MARGIN, MARGIN + 45, caveat);
    }
    moveTo(MARGIN + (inner - layout.bounds.width) / 2, top);
    drawing();
    xml.close("g");
    moveTo(MARGIN, legendTop);
    xml.raw(legend.markup()).close("g").raw("\n").close("svg").raw("\n");
  }

  private void moveTo(int x, int y) {
    xml.raw("\n").open("g").set("transform", "translate(" + x + " " + y + ")").raw("\n");
  }

  private void drawing() {
    for (Node node : layout.picture.nodes) {
      if (node.shape.isFrame()) {
        node(node);
      }
    }
    for (int i = 0; i < layout.lines.size(); i++) {
      line(layout.lines.get(i), lineId(i));
    }
    for (Node node : layout.picture.nodes) {
      if (!node.shape.isFrame()) {
        node(node);
      }
    }
  }

  private void node(Node node) {
    Box box = layout.boxes.get(node.index);
    xml.open("g").set("id", node.id).set("class", SvgPen.classes("node", node.shape, node.mark));
    pen.shape(node.shape, box);
    if (node.shape.isFrame()) {
      pen.text("name", clearSpot(node, box), box.y + 19, node.title);
    } else if (!node.title.isEmpty()) {
      int inset = node.shape == Shape.OVERLAY ? 4 : 0;
      int x = box.x + (box.width - inset) / 2;
      int y = box.y + (box.height - inset - node.notes.size() * DiagramLayout.LINE_HEIGHT) / 2;
      y += node.shape == Shape.ANYWHERE ? 4 : 5;
      pen.text("title", x, y, node.title);
      for (String note : node.notes) {
        y += DiagramLayout.LINE_HEIGHT;
        pen.text("note", x, y, note);
      }
    }
    if (node.mark != Severity.OFF) {
      pen.badge(node.mark, box.x + box.width - 2, box.y + 2);
    }
    xml.close("g").raw("\n");
  }

  /** The leftmost x at which no line crosses a frame's name, or the corner if there is none. */
  private int clearSpot(Node frame, Box box) {
    int width = DiagramLayout.textWidth(frame.title, DiagramLayout.NOTE_SIZE) * 12 / 10;
    for (int x = box.x + 12; x + width < box.x + box.width - 4; x += 6) {
      if (!layout.crosses(x - 4, x + width + 2, box.y + 15)) {
        return x;
      }
    }
    return box.x + 12;
  }

  private void line(Line line, String id) {
    Arrow arrow = line.arrow;
    Severity mark =
        line.opposite == null ? arrow.mark : FindingMarks.worse(arrow.mark, line.opposite.mark);
    xml.open("g").set("id", id).set("class", SvgPen.classes("arrow", arrow.stroke, mark));
    if (arrow.stroke == Stroke.TRIGGER) {
      // A trigger is no transition, so this is how flow.html finds a place's arrows.
      xml.set("data-ends", arrow.from.id + " " + arrow.to.id);
    }
    pen.arrow(arrow.stroke, line.route, line.opposite != null);
    Box box = line.label;
    List<String> labels = line.labels();
    if (!labels.isEmpty()) {
      pen.rectangle("tag", box.x, box.y, box.width, box.height, 5);
    }
    for (int i = 0; i < labels.size(); i++) {
      int y = box.y + 12 + i * DiagramLayout.LINE_HEIGHT;
      pen.text("label", box.x + box.width / 2, y, labels.get(i));
    }
    xml.close("g").raw("\n");
  }
}
