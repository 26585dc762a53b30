package dev.sceneflow.processor.report.text;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import java.util.List;
import java.util.stream.Collectors;

/** Writes flow.dot, for Graphviz. */
public final class DotDiagram {
  private static final String TEMPLATE =
      """
      // %s
      digraph flow {
        graph [compound=true, fontname="Helvetica", labeljust=l, style=rounded, color="#97a3b6"];
        node [shape=box, style="rounded,filled", fontname="Helvetica", color="#5b6577", fillcolor="#f3f5f9"];
        edge [fontname="Helvetica", fontsize=10, color="#5b6577"];
      %s%s}
      """;

  private DotDiagram() {}

  public static String write(Picture picture) {
    return TEMPLATE.formatted(
        Picture.SIGNATURE,
        TextDiagrams.nodes(picture.outermost, "  ", DotDiagram::node, "}"),
        TextDiagrams.arrows(picture, DotDiagram::arrow));
  }

  private static String node(Node node) {
    if (node.shape.isFrame()) {
      return "subgraph cluster_" + node.id + " { " + label(node.lines()) + ";";
    }
    String style =
        switch (node.shape) {
          case INITIAL -> ", penwidth=2, fillcolor=\"#e3edff\"";
          case OVERLAY -> ", peripheries=2, fillcolor=\"#f4efff\"";
          case PLACE -> ", shape=ellipse, fillcolor=\"#e9f8ee\"";
          case START -> ", shape=point, width=0.18, fillcolor=\"#5b6577\"";
          case EXIT -> ", shape=point, width=0.12, peripheries=2, fillcolor=\"#5b6577\"";
          case ANYWHERE -> ", style=\"rounded,dashed\"";
          case LAYERS -> ", shape=note, style=solid";
          case SCENE, GROUP, PLACES -> "";
        };
    return node.id + " [" + label(node.lines()) + style + mark(node.mark) + "];";
  }

  private static String arrow(Arrow arrow) {
    // An edge cannot start at a cluster, so it starts within and is clipped to it.
    Node tail = arrow.from;
    while (!tail.children.isEmpty()) {
      tail = tail.children.get(0);
    }
    String clip = arrow.from.shape.isFrame() ? ", ltail=cluster_" + arrow.from.id : "";
    String style =
        switch (arrow.stroke) {
          case PUSH -> ", style=dashed, arrowhead=empty";
          case RESET -> ", style=bold, arrowhead=normalnormal";
          case TRIGGER -> ", style=dotted";
          case REPLACE, PLAIN -> "";
        };
    String attributes = label(arrow.labelsWithKind()) + clip + style + mark(arrow.mark);
    return "  " + tail.id + " -> " + arrow.to.id + " [" + attributes + "];";
  }

  private static String mark(Severity mark) {
    String color = mark == Severity.ERROR ? "#dc2626" : "#d97706";
    return mark == Severity.OFF ? "" : ", penwidth=3, color=\"" + color + "\"";
  }

  private static String label(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .collect(Collectors.joining("\\n", "label=\"", "\""));
  }
}
