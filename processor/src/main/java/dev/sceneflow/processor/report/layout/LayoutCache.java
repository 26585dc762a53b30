package dev.sceneflow.processor.report.layout;

import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.layout.DiagramLayout.Line;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * Keeps a layout from one build to the next, as the question put to ELK, its answer and a checksum.
 * The question is only sizes and connections, so findings, Javadoc and line numbers may change.
 */
public final class LayoutCache {
  private final Path file;
  private final DiagramLayout layout;
  private final List<Integer> question = new ArrayList<>();
  private final List<Box> boxes = new ArrayList<>();

  private LayoutCache(Path file, DiagramLayout layout) {
    this.file = file;
    this.layout = layout;
    Collections.addAll(question, ElkLayout.VERSION, layout.boxes.size(), layout.lines.size());
    for (Node node : layout.picture.nodes) {
      Box box = layout.boxes.get(node.index);
      Collections.addAll(
          question, node.frame == null ? -1 : node.frame.index, box.width, box.height);
      boxes.add(box);
    }
    for (Line line : layout.lines) {
      Collections.addAll(question, line.arrow.from.index, line.arrow.to.index);
      Collections.addAll(question, line.runsUp() ? 1 : 0, line.label.width, line.label.height);
      boxes.add(line.label);
    }
    boxes.add(layout.bounds);
  }

  /**
   * Lays a picture out as the last build into {@code reports} did, or if it has changed, by ELK.
   */
  public static DiagramLayout layOut(Picture picture, Path reports) {
    DiagramLayout layout = new DiagramLayout(picture);
    LayoutCache cache = new LayoutCache(folderFor(reports).resolve(".layout"), layout);
    if (!cache.restore()) {
      ElkLayout.apply(layout);
      cache.save();
    }
    return layout;
  }

  /**
   * Maven and Gradle empty their generated sources before they recompile, so if the reports are
   * among those, the cache goes in another part of the build folder.
   */
  private static Path folderFor(Path reports) {
    Path absolute = reports.toAbsolutePath().normalize();
    for (Path generated = absolute; generated != null; generated = generated.getParent()) {
      Path build = generated.getParent();
      if (build != null
          && (build.endsWith("target") || build.endsWith("build"))
          && String.valueOf(generated.getFileName()).startsWith("generated")) {
        return build.resolve("sceneflow-cache").resolve(build.relativize(absolute));
      }
    }
    return reports;
  }

  /** Takes the saved answer, if it is whole and is to the same question. */
  private boolean restore() {
    List<Integer> saved;
    try {
      saved = Files.readAllLines(file).stream().map(Integer::valueOf).toList();
    } catch (IOException | NumberFormatException missingOrDamaged) {
      return false;
    }
    int last = saved.size() - 1;
    if (last < question.size()
        || !saved.subList(0, question.size()).equals(question)
        || saved.get(last) != saved.subList(0, last).hashCode()) {
      return false;
    }
    Iterator<Integer> answer = saved.listIterator(question.size());
    for (Box box : boxes) {
      box.x = answer.next();
      box.y = answer.next();
      box.width = answer.next();
      box.height = answer.next();
    }
    for (Line line : layout.lines) {
      line.route = new int[answer.next()];
      Arrays.setAll(line.route, i -> answer.next());
    }
    return true;
  }

  private void save() {
    List<Integer> saved = new ArrayList<>(question);
    boxes.forEach(box -> Collections.addAll(saved, box.x, box.y, box.width, box.height));
    for (Line line : layout.lines) {
      saved.add(line.route.length);
      Arrays.stream(line.route).forEach(saved::add);
    }
    saved.add(saved.hashCode());
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, saved.stream().map(String::valueOf).toList());
    } catch (IOException unwritable) {
      // That costs the next build only time.
    }
  }
}
