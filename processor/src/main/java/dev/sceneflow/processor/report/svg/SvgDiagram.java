package dev.sceneflow.processor.report.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.layout.DiagramLayout;
import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.layout.DiagramLayout.Line;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import dev.sceneflow.processor.report.picture.Picture.Stroke;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** Writes flow.svg. It brings its own background, so it can be read on a page of any colour. */
public final class SvgDiagram {
  private static final int MARGIN = 28;
  private static final int NARROWEST = 560;
  private static final String HEADER =
      """
      <svg xmlns="http://www.w3.org/2000/svg" class="flow" width="%1$s" height="%2$s" \
      viewBox="0 0 %1$s %2$s" role="img" aria-label="Scene flow: %3$s">
      <!-- %4$s -->
      <style>
      %5$s</style>
      """;

  private final SvgPen pen = new SvgPen();
  private final DiagramLayout layout;

  private SvgDiagram(DiagramLayout layout) {
    this.layout = layout;
  }

  public static String write(ReportContent content, DiagramLayout laidOut) {
    SvgDiagram diagram = new SvgDiagram(laidOut);
    diagram.page(content);
    return diagram.pen.finish();
  }

  /** The id of the element that draws the layout's line with this index. */
  static String lineId(int index) {
    return "a" + index;
  }

  /** One of the style sheets, scripts and pages that ship beside this class. */
  static String resource(String name) {
    try (InputStream in = requireNonNull(SvgDiagram.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void page(ReportContent content) {
    String caveat = layout.picture.caveat;
    int inner = Math.max(NARROWEST, layout.bounds.width);
    SvgLegend legend = new SvgLegend(content, layout, inner);
    int top = MARGIN + (caveat.isEmpty() ? 52 : 68);
    int legendTop = top + layout.bounds.height + MARGIN;
    int width = inner + 2 * MARGIN;
    int height = legendTop + legend.height() + MARGIN - 8;

    pen.markup(
        HEADER.formatted(
            width, height, content.summary(), Picture.SIGNATURE, resource("diagram.css")));
    pen.rectangle("paper", 1, 1, width - 2, height - 2, 12);
    pen.text("heading", MARGIN, MARGIN + 10, "Scene flow");
    pen.text("caption", MARGIN, MARGIN + 29, content.summary());
    if (!caveat.isEmpty()) {
      pen.text("caption", MARGIN, MARGIN + 45, caveat);
    }
    moveTo(MARGIN + (inner - layout.bounds.width) / 2, top);
    drawing();
    pen.markup("</g>");
    moveTo(MARGIN, legendTop);
    pen.markup(legend.markup() + "</g>\n</svg>\n");
  }

  private void moveTo(int x, int y) {
    pen.markup("\n<g transform=\"translate(" + x + " " + y + ")\">\n");
  }

  private void drawing() {
    layout.picture.nodes.stream().filter(node -> node.shape.isFrame()).forEach(this::node);
    for (int i = 0; i < layout.lines.size(); i++) {
      line(layout.lines.get(i), lineId(i));
    }
    layout.picture.nodes.stream().filter(node -> !node.shape.isFrame()).forEach(this::node);
  }

  private void node(Node node) {
    Box box = layout.boxes.get(node.index);
    String classes = SvgPen.classes("node", node.shape, node.mark);
    pen.markup("<g id=\"%s\" class=\"%s\">".formatted(node.id, classes));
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
    pen.markup("</g>\n");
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
    Severity mark = Collections.max(line.arrows().stream().map(each -> each.mark).toList());
    String classes = SvgPen.classes("arrow", arrow.stroke, mark);
    // A trigger is no transition, so this is how flow.html finds a place's arrows.
    String ends =
        arrow.stroke == Stroke.TRIGGER
            ? " data-ends=\"" + arrow.from.id + " " + arrow.to.id + "\""
            : "";
    pen.markup("<g id=\"%s\" class=\"%s\"%s>".formatted(id, classes, ends));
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
    pen.markup("</g>\n");
  }
}
