package dev.sceneflow.processor.report;

import dev.sceneflow.processor.report.DiagramLayout.Box;
import dev.sceneflow.processor.report.DiagramLayout.Line;
import dev.sceneflow.processor.report.Picture.Node;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Keeps a layout from one build to the next, as the question put to ELK, its answer and a checksum.
 * The question is only sizes and connections, so findings, Javadoc and line numbers may change.
 */
final class LayoutCache {
  static final String FILE_NAME = ".layout";

  private final DiagramLayout layout;
  private final byte[] question;

  /**
   * The folder for the cache. Maven and Gradle empty their generated sources before they recompile,
   * so if the reports are among those, it is another part of the build folder.
   */
  static Path folderFor(Path reports) {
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

  /** Takes a sketch that is not laid out yet. */
  LayoutCache(DiagramLayout layout) {
    this.layout = layout;
    ByteBuffer out =
        ByteBuffer.allocate(4 * (3 + 3 * layout.boxes.size() + 5 * layout.lines.size()));
    out.putInt(ElkLayout.VERSION).putInt(layout.boxes.size()).putInt(layout.lines.size());
    for (Node node : layout.picture.nodes) {
      Box box = layout.boxes.get(node.index);
      out.putInt(node.frame == null ? -1 : node.frame.index).putInt(box.width).putInt(box.height);
    }
    for (Line line : layout.lines) {
      out.putInt(line.arrow.from.index).putInt(line.arrow.to.index).putInt(line.runsUp() ? 1 : 0);
      out.putInt(line.label.width).putInt(line.label.height);
    }
    question = out.array();
  }

  /** Lays the sketch out from saved bytes, if they are whole and answer the same question. */
  boolean restore(byte[] saved) {
    ByteBuffer in = ByteBuffer.wrap(saved);
    if (saved.length < question.length + 4
        || !Arrays.equals(saved, 0, question.length, question, 0, question.length)
        || in.getInt(saved.length - 4) != checksum(saved)) {
      return false;
    }
    in.position(question.length);
    for (Box box : boxes()) {
      box.x = in.getInt();
      box.y = in.getInt();
      box.width = in.getInt();
      box.height = in.getInt();
    }
    for (Line line : layout.lines) {
      line.route = new int[in.getInt()];
      for (int i = 0; i < line.route.length; i++) {
        line.route[i] = in.getInt();
      }
    }
    return true;
  }

  /** The bytes to save, once the sketch is laid out. */
  byte[] save() {
    int ints = 4 * boxes().size() + 1;
    for (Line line : layout.lines) {
      ints += 1 + line.route.length;
    }
    ByteBuffer out = ByteBuffer.allocate(question.length + 4 * ints).put(question);
    for (Box box : boxes()) {
      out.putInt(box.x).putInt(box.y).putInt(box.width).putInt(box.height);
    }
    for (Line line : layout.lines) {
      out.putInt(line.route.length);
      for (int coordinate : line.route) {
        out.putInt(coordinate);
      }
    }
    return out.putInt(checksum(out.array())).array();
  }

  private List<Box> boxes() {
    List<Box> boxes = new ArrayList<>(layout.boxes);
    boxes.add(layout.bounds);
    for (Line line : layout.lines) {
      boxes.add(line.label);
    }
    return boxes;
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - 4);
    return (int) crc.getValue();
  }
}
