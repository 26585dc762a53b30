package dev.sceneflow.processor.compiler;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds a declaration in its Kotlin file, since a report that pointed at kapt's stub would help no
 * one. kapt has no API for this, but leaves a table of offsets beside each stub.
 */
final class KaptPositions {
  private static final int FORMAT = 1;

  private KaptPositions() {}

  /**
   * Where a class or its method is, if {@code stub} is one of kapt's.
   *
   * @param method a simple name, or empty for the class
   */
  static Optional<SourcePosition> find(Path stub, String binaryName, String method) {
    Path table =
        stub.resolveSibling(String.valueOf(stub.getFileName()).replace(".java", ".kapt_metadata"));
    String type = binaryName.replace('.', '/');
    Optional<SourcePosition> ofClass = Optional.empty();
    try (InputStream file = Files.newInputStream(table);
        ObjectInputStream in = new ObjectInputStream(file)) {
      for (int left = in.readInt() == FORMAT ? in.readInt() : 0; left > 0; left--) {
        String key = in.readUTF();
        Path source = Path.of(in.readUTF());
        boolean relative = in.readBoolean();
        int offset = in.readInt();
        // A constructor may be one that nobody wrote, so its class stands for it.
        boolean isMethod = !method.equals("<init>") && key.startsWith(type + "#" + method + "(");
        if (!relative && isMethod) {
          return Optional.of(at(source, offset));
        } else if (!relative && key.equals(type)) {
          ofClass = Optional.of(at(source, offset));
        }
      }
      return ofClass;
    } catch (IOException | RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  private static SourcePosition at(Path source, int offset) throws IOException {
    String before = Files.readString(source).replace("\r\n", "\n").substring(0, offset);
    int line = 1 + (int) before.chars().filter(each -> each == '\n').count();
    return new SourcePosition(source, line, offset - before.lastIndexOf('\n'));
  }
}
