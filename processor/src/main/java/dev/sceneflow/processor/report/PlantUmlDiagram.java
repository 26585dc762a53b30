package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.Picture.Arrow;
import dev.sceneflow.processor.report.Picture.Node;
import dev.sceneflow.processor.report.Picture.Shape;
import java.util.HexFormat;
import java.util.List;

/** Writes flow.puml, for PlantUML. */
final class PlantUmlDiagram {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final StringBuilder out = new StringBuilder();

  private PlantUmlDiagram() {}

  static String write(Picture picture) {
    PlantUmlDiagram diagram = new PlantUmlDiagram();
    diagram.out.append("@startuml\n' ").append(Picture.SIGNATURE);
    diagram.out.append("\nskinparam roundCorner 12\n");
    diagram.nodes(picture.outermost, "");
    for (Arrow arrow : picture.arrows) {
      diagram.arrow(arrow);
    }
    return diagram.out.append("@enduml\n").toString();
  }

  private void nodes(List<Node> nodes, String indent) {
    for (Node node : nodes) {
      out.append(indent);
      out.append(
          switch (node.shape) {
            case SCENE, INITIAL, GROUP, PLACES -> "rectangle \"";
            case OVERLAY -> "collections \"";
            case PLACE -> "usecase \"";
            case ANYWHERE -> "cloud \"";
            case START -> "circle \"start";
            case EXIT -> "circle \"exit";
          });
      label(node.lines());
      out.append("\" as ").append(node.id);
      if (node.mark != Severity.OFF) {
        out.append(node.mark == Severity.ERROR ? " #ffecec;line:dc2626" : " #fff5e0;line:d97706");
      } else if (node.shape == Shape.INITIAL) {
        out.append(" #e3edff;line:2563eb");
      }
      if (node.shape.isFrame()) {
        out.append(" {\n");
        nodes(node.children, indent + "  ");
        out.append(indent).append('}');
      }
      out.append('\n');
    }
  }

  private void arrow(Arrow arrow) {
    out.append(arrow.from.id);
    out.append(
        switch (arrow.stroke) {
          case REPLACE, PLAIN -> " --> ";
          case PUSH -> " -[dashed]-> ";
          case RESET -> " -[bold]-> ";
          case TRIGGER -> " -[dotted]-> ";
        });
    out.append(arrow.to.id);
    List<String> labels = arrow.labelsWithKind();
    if (!labels.isEmpty()) {
      out.append(" : ");
      label(labels);
    }
    out.append('\n');
  }

  /** PlantUML reads Creole, HTML and its preprocessor's functions in labels, so little is safe. */
  private void label(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      out.append(i == 0 ? "" : "\\n");
      for (char c : lines.get(i).toCharArray()) {
        if (Character.isLetterOrDigit(c) || Character.isSurrogate(c) || " ,()↩".indexOf(c) >= 0) {
          out.append(c);
        } else {
          out.append("<U+").append(HEX.toHexDigits(c)).append('>');
        }
      }
    }
  }
}
