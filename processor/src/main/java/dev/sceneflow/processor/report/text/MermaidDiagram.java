package dev.sceneflow.processor.report.text;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import java.util.List;
import java.util.stream.Collectors;

/** Writes flow.mmd, a Mermaid flowchart. */
public final class MermaidDiagram {
  private static final String TEMPLATE =
      """
      flowchart TD
        %%%% %s
      %s%s  classDef initial stroke:#2563eb,stroke-width:3px
        classDef warning stroke:#d97706,stroke-width:4px
        classDef error stroke:#dc2626,stroke-width:4px
      """;

  private MermaidDiagram() {}

  public static String write(Picture picture) {
    return TEMPLATE.formatted(
        Picture.SIGNATURE,
        TextDiagrams.nodes(picture.outermost, "  ", MermaidDiagram::node, "end"),
        TextDiagrams.arrows(picture, MermaidDiagram::arrow));
  }

  private static String node(Node node) {
    String label = label(node.lines());
    String box =
        switch (node.shape) {
          case SCENE, INITIAL -> "(" + label + ")";
          case OVERLAY -> "[[" + label + "]]";
          case PLACE -> "([" + label + "])";
          case ANYWHERE -> "{{" + label + "}}";
          case LAYERS -> "[/" + label + "/]";
          case GROUP, PLACES -> "[" + label + "]";
          case START -> "((\"start\"))";
          case EXIT -> "(((\"exit\")))";
        };
    String usual = node.shape == Shape.INITIAL ? ":::initial" : "";
    String style = node.mark == Severity.OFF ? usual : ":::" + node.mark.code();
    return (node.shape.isFrame() ? "subgraph " : "") + node.id + box + style;
  }

  private static String arrow(Arrow arrow) {
    String line =
        switch (arrow.stroke) {
          case REPLACE, PLAIN -> " -->";
          case PUSH, TRIGGER -> " -.->";
          case RESET -> " ==>";
        };
    List<String> labels = arrow.labelsWithKind();
    String label = labels.isEmpty() ? "" : "|" + label(labels) + "|";
    return "  " + arrow.from.id + line + label + " " + arrow.to.id;
  }

  private static String label(List<String> lines) {
    return lines.stream()
        .map(MermaidDiagram::escape)
        .collect(Collectors.joining("<br>", "\"", "\""));
  }

  /** Mermaid reads HTML, Markdown, TeX and its own directives in labels, so little is safe. */
  private static String escape(String text) {
    String escaped =
        TextDiagrams.escape(
            text, c -> c >= 128 || Character.isLetterOrDigit(c) || " ,()".indexOf(c) >= 0, "#%d;");
    // It looks for "direction TB" even within quotes.
    return escaped.replace("direction ", "direction#32;");
  }
}
