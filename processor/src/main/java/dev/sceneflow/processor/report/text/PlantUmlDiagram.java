package dev.sceneflow.processor.report.text;

import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import java.util.List;
import java.util.stream.Collectors;

/** Writes flow.puml, for PlantUML. */
public final class PlantUmlDiagram {
  private PlantUmlDiagram() {}

  public static String write(Picture picture) {
    return "@startuml\n' %s\nskinparam roundCorner 12\n%s%s@enduml\n"
        .formatted(
            Picture.SIGNATURE,
            TextDiagrams.nodes(picture.outermost, "", PlantUmlDiagram::node, "}"),
            TextDiagrams.arrows(picture, PlantUmlDiagram::arrow));
  }

  private static String node(Node node) {
    String start =
        switch (node.shape) {
          case SCENE, INITIAL, GROUP, PLACES -> "rectangle \"";
          case OVERLAY -> "collections \"";
          case PLACE -> "usecase \"";
          case LAYERS -> "file \"";
          case ANYWHERE -> "cloud \"";
          case START -> "circle \"start";
          case EXIT -> "circle \"exit";
        };
    String colors =
        switch (node.mark) {
          case ERROR -> " #ffecec;line:dc2626";
          case WARNING -> " #fff5e0;line:d97706";
          case NOTE, OFF -> node.shape == Shape.INITIAL ? " #e3edff;line:2563eb" : "";
        };
    return start
        + label(node.lines())
        + "\" as "
        + node.id
        + colors
        + (node.shape.isFrame() ? " {" : "");
  }

  private static String arrow(Arrow arrow) {
    String line =
        switch (arrow.stroke) {
          case REPLACE, PLAIN -> " --> ";
          case PUSH -> " -[dashed]-> ";
          case RESET -> " -[bold]-> ";
          case TRIGGER -> " -[dotted]-> ";
        };
    List<String> labels = arrow.labelsWithKind();
    return arrow.from.id + line + arrow.to.id + (labels.isEmpty() ? "" : " : " + label(labels));
  }

  private static String label(List<String> lines) {
    return lines.stream().map(PlantUmlDiagram::escape).collect(Collectors.joining("\\n"));
  }

  /** PlantUML reads Creole, HTML and its preprocessor's functions in labels, so little is safe. */
  private static String escape(String text) {
    return TextDiagrams.escape(
        text,
        c ->
            Character.isLetterOrDigit(c)
                || Character.isSurrogate((char) c)
                || " ,()↩".indexOf(c) >= 0,
        "<U+%04X>");
  }
}
