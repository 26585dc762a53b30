package dev.sceneflow.processor.report.text;

import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** What the diagram languages share: a line for each node, within frames, and for each arrow. */
final class TextDiagrams {
  private TextDiagrams() {}

  /** Each node's line. After a frame's come its contents, and then {@code frameEnd}. */
  static String nodes(
      List<Node> nodes, String indent, Function<Node, String> line, String frameEnd) {
    StringBuilder text = new StringBuilder();
    for (Node node : nodes) {
      text.append(indent + line.apply(node) + "\n");
      if (node.shape.isFrame()) {
        text.append(nodes(node.children, indent + "  ", line, frameEnd) + indent + frameEnd + "\n");
      }
    }
    return text.toString();
  }

  static String arrows(Picture picture, Function<Arrow, String> line) {
    return picture.arrows.stream()
        .map(arrow -> line.apply(arrow) + "\n")
        .collect(Collectors.joining());
  }

  /** The text, with each character that is not {@code safe} written as {@code format} says. */
  static String escape(String text, IntPredicate safe, String format) {
    return text.chars()
        .mapToObj(
            c -> safe.test(c) ? String.valueOf((char) c) : String.format(Locale.ROOT, format, c))
        .collect(Collectors.joining());
  }
}
