package dev.sceneflow.processor.report.svg;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.layout.DiagramLayout;
import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import dev.sceneflow.processor.report.picture.Picture.Stroke;
import java.util.List;

/** What goes beneath a drawing: a key to the signs that it uses, and its worst findings. */
final class SvgLegend {
  private static final int ROW = 24;
  private static final int MOST_FINDINGS = 8;

  private final SvgPen pen = new SvgPen();
  private final int width;
  private int x;
  private int y = ROW;

  SvgLegend(ReportContent content, DiagramLayout layout, int width) {

    this.width = width;
    pen.path("rule", "M0 0h" + width);
    layout.picture.arrows.stream()
        .map(arrow -> arrow.stroke)
        .distinct()
        .sorted()
        .forEach(this::explain);
    if (layout.lines.stream().anyMatch(line -> line.opposite != null)) {
      explain(Stroke.PLAIN, "one each way", true);
    }
    layout.picture.nodes.stream()
        .map(node -> node.shape)
        .distinct()
        .sorted()
        .forEach(this::explain);
    listFindings(content);
  }

  int height() {
    return y + 6;
  }

  String markup() {
    return pen.finish();
  }

  private void explain(Stroke stroke) {
    String meaning =
        switch (stroke) {
          case REPLACE -> "replace";
          case PUSH -> "push, until ↩ back";
          case RESET -> "reset the stack";
          case TRIGGER -> "trigger";
          case PLAIN -> "";
        };
    if (!meaning.isEmpty()) {
      explain(stroke, meaning, false);
    }
  }

  private void explain(Stroke stroke, String meaning, boolean bothWays) {
    begin(SvgPen.classes("arrow", stroke, Severity.OFF), 32, meaning);
    pen.arrow(stroke, new int[] {x, y, x + 32, y}, bothWays);
    end(32, meaning);
  }

  private void explain(Shape shape) {
    String meaning =
        switch (shape) {
          case INITIAL -> "initial";
          case OVERLAY -> "overlay";
          case PLACE -> "place";
          case START -> "start";
          case EXIT -> "exit";
          case GROUP -> "group";
          case SCENE, ANYWHERE, LAYERS, PLACES -> "";
        };
    if (!meaning.isEmpty()) {
      Box box = new Box(shape == Shape.START || shape == Shape.EXIT ? 18 : 28, 18);
      begin(SvgPen.classes("node", shape, Severity.OFF), box.width, meaning);
      box.x = x;
      box.y = y - 9;
      pen.shape(shape, box);
      end(box.width, meaning);
    }
  }

  private void listFindings(ReportContent content) {
    List<Diagnostic> serious = content.seriousFindings();
    for (Diagnostic finding : serious.subList(0, Math.min(MOST_FINDINGS, serious.size()))) {
      List<String> scenes =
          finding.scenes().stream()
              .limit(20)
              .map(scene -> culprit(content, finding, scene))
              .toList();
      String text = finding.code() + (scenes.isEmpty() ? "" : ": " + String.join(", ", scenes));
      newRow();
      pen.markup("<g class=\"" + finding.severity().code() + "\">");
      pen.badge(finding.severity(), 9, y);
      end(18, Labels.line(text));
    }
    if (serious.size() > MOST_FINDINGS) {
      newRow();
      pen.text("caption", 0, y + 4, "and " + (serious.size() - MOST_FINDINGS) + " more in flow.md");
    }
  }

  private static String culprit(ReportContent content, Diagnostic finding, String scene) {
    String place = content.placeOf(finding, scene);
    return (place.isEmpty() ? "" : place + " in ") + content.names.of(scene);
  }

  private void begin(String classes, int signWidth, String meaning) {
    if (x + signWidth + 7 + DiagramLayout.textWidth(meaning, DiagramLayout.NOTE_SIZE) > width) {
      newRow();
    }
    pen.markup("<g class=\"" + classes + "\">");
  }

  private void end(int signWidth, String meaning) {
    pen.markup("</g>");
    pen.text("caption", x + signWidth + 7, y + 4, meaning);
    pen.markup("\n");
    x += signWidth + 7 + DiagramLayout.textWidth(meaning, DiagramLayout.NOTE_SIZE) + 18;
  }

  private void newRow() {
    x = 0;
    y += ROW;
  }
}
