package dev.sceneflow.processor.report;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.Picture.Arrow;
import dev.sceneflow.processor.report.Picture.Node;
import java.util.List;

/** Writes flow.dot, for Graphviz. */
final class DotDiagram {
  private static final String HEADER =
      """
      digraph flow {
        graph [compound=true, fontname="Helvetica", labeljust=l, style=rounded, color="#97a3b6"];
        node [shape=box, style="rounded,filled", fontname="Helvetica", color="#5b6577", fillcolor="#f3f5f9"];
        edge [fontname="Helvetica", fontsize=10, color="#5b6577"];
      """;

  private final StringBuilder out = new StringBuilder();

  private DotDiagram() {}

  static String write(Picture picture) {
    DotDiagram diagram = new DotDiagram();
    diagram.out.append("// ").append(Picture.SIGNATURE).append('\n').append(HEADER);
    diagram.nodes(picture.outermost, "  ");
    for (Arrow arrow : picture.arrows) {
      diagram.arrow(arrow);
    }
    return diagram.out.append("}\n").toString();
  }

  private void nodes(List<Node> nodes, String indent) {
    for (Node node : nodes) {
      if (node.shape.isFrame()) {
        out.append(indent).append("subgraph cluster_").append(node.id).append(" { ");
        label(node.lines());
        out.append(";\n");
        nodes(node.children, indent + "  ");
        out.append(indent).append("}\n");
        continue;
      }
      out.append(indent).append(node.id).append(" [");
      label(node.lines());
      out.append(
          switch (node.shape) {
            case INITIAL -> ", penwidth=2, fillcolor=\"#e3edff\"";
            case OVERLAY -> ", peripheries=2, fillcolor=\"#f4efff\"";
            case PLACE -> ", shape=ellipse, fillcolor=\"#e9f8ee\"";
            case START -> ", shape=point, width=0.18, fillcolor=\"#5b6577\"";
            case EXIT -> ", shape=point, width=0.12, peripheries=2, fillcolor=\"#5b6577\"";
            case ANYWHERE -> ", style=\"rounded,dashed\"";
            case SCENE, GROUP, PLACES -> "";
          });
      finish(node.mark);
    }
  }

  private void arrow(Arrow arrow) {
    out.append("  ").append(arrow.from.firstLeaf().id).append(" -> ").append(arrow.to.id);
    out.append(" [");
    label(arrow.labelsWithKind());
    if (arrow.from.shape.isFrame()) {
      out.append(", ltail=cluster_").append(arrow.from.id);
    }
    out.append(
        switch (arrow.stroke) {
          case PUSH -> ", style=dashed, arrowhead=empty";
          case RESET -> ", style=bold, arrowhead=normalnormal";
          case TRIGGER -> ", style=dotted";
          case REPLACE, PLAIN -> "";
        });
    finish(arrow.mark);
  }

  private void finish(Severity mark) {
    if (mark != Severity.OFF) {
      out.append(", penwidth=3, color=");
      out.append(mark == Severity.ERROR ? "\"#dc2626\"" : "\"#d97706\"");
    }
    out.append("];\n");
  }

  private void label(List<String> lines) {
    out.append("label=\"");
    for (int i = 0; i < lines.size(); i++) {
      out.append(i == 0 ? "" : "\\n");
      out.append(lines.get(i).replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"));
    }
    out.append('"');
  }
}
