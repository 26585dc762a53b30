package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.Picture.Arrow;
import dev.sceneflow.processor.report.Picture.Node;
import dev.sceneflow.processor.report.Picture.Shape;
import java.util.List;

/** Writes flow.mmd, a Mermaid flowchart. */
final class MermaidDiagram {
  private static final String STYLES =
      """
        classDef initial stroke:#2563eb,stroke-width:3px
        classDef warning stroke:#d97706,stroke-width:4px
        classDef error stroke:#dc2626,stroke-width:4px
      """;

  private final StringBuilder out = new StringBuilder();

  private MermaidDiagram() {}

  static String write(Picture picture) {
    MermaidDiagram diagram = new MermaidDiagram();
    diagram.out.append("flowchart TD\n  %% ").append(Picture.SIGNATURE).append('\n');
    diagram.nodes(picture.outermost, "  ");
    for (Arrow arrow : picture.arrows) {
      diagram.arrow(arrow);
    }
    return diagram.out.append(STYLES).toString();
  }

  private void nodes(List<Node> nodes, String indent) {
    for (Node node : nodes) {
      out.append(indent).append(node.shape.isFrame() ? "subgraph " : "").append(node.id);
      switch (node.shape) {
        case SCENE, INITIAL -> label("(", node.lines(), ")");
        case OVERLAY -> label("[[", node.lines(), "]]");
        case PLACE -> label("([", node.lines(), "])");
        case ANYWHERE -> label("{{", node.lines(), "}}");
        case GROUP, PLACES -> label("[", node.lines(), "]");
        case START -> label("((", List.of("start"), "))");
        case EXIT -> label("(((", List.of("exit"), ")))");
      }
      if (node.mark != Severity.OFF) {
        out.append(":::").append(node.mark.code());
      } else if (node.shape == Shape.INITIAL) {
        out.append(":::initial");
      }
      out.append('\n');
      if (node.shape.isFrame()) {
        nodes(node.children, indent + "  ");
        out.append(indent).append("end\n");
      }
    }
  }

  private void arrow(Arrow arrow) {
    out.append("  ").append(arrow.from.id);
    out.append(
        switch (arrow.stroke) {
          case REPLACE, PLAIN -> " -->";
          case PUSH, TRIGGER -> " -.->";
          case RESET -> " ==>";
        });
    List<String> labels = arrow.labelsWithKind();
    if (!labels.isEmpty()) {
      label("|", labels, "|");
    }
    out.append(' ').append(arrow.to.id).append('\n');
  }

  private void label(String open, List<String> lines, String close) {
    out.append(open).append('"');
    for (int i = 0; i < lines.size(); i++) {
      out.append(i == 0 ? "" : "<br>");
      escape(lines.get(i));
    }
    out.append('"').append(close);
  }

  /** Mermaid reads HTML, Markdown, TeX and its own directives in labels, so little is safe. */
  private void escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // Mermaid looks for "direction TB" even within quotes.
      boolean keyword = c == ' ' && text.startsWith("direction", i - "direction".length());
      if (!keyword && (c >= 128 || Character.isLetterOrDigit(c) || " ,()".indexOf(c) >= 0)) {
        out.append(c);
      } else {
        out.append('#').append((int) c).append(';');
      }
    }
  }
}
