package dev.sceneflow.processor.report.content;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names files as their repository does, so that reports are the same in every checkout. */
public final class RepositoryPaths {
  private final Path reportDirectory;
  private final Map<Path, Path> roots = new HashMap<>();

  RepositoryPaths(Path reportDirectory) {
    this.reportDirectory = reportDirectory.toAbsolutePath().normalize();
  }

  /** Reads like {@code src/game/Title.java:12}; empty for no position. */
  public String describe(@Nullable SourcePosition position) {
    if (position == null) {
      return "";
    }
    return of(position.file()) + (position.line() > 0 ? ":" + position.line() : "");
  }

  /** A message, with its paths to {@code file} and to the rest of that checkout made relative. */
  String shorten(String message, Path file) {
    Path root = rootOf(file);
    if (root.getNameCount() == 0) {
      return message;
    }
    return message.replace(file + ":", of(file) + ":").replace(" " + root + File.separator, " ");
  }

  /** The file's relative path, with forward slashes. */
  public String of(Path file) {
    Path relative = rootOf(file).relativize(file.toAbsolutePath().normalize());
    return relative.toString().replace(File.separatorChar, '/');
  }

  /**
   * The file that stands for the build as a whole: the nearest build script above the reports, or
   * with none, the report of the flow.
   */
  public Path buildFile() {
    for (Path folder = reportDirectory; folder != null; folder = folder.getParent()) {
      for (String name : List.of("pom.xml", "build.gradle", "build.gradle.kts", "build.xml")) {
        if (Files.isRegularFile(folder.resolve(name))) {
          return folder.resolve(name);
        }
      }
      if (Files.exists(folder.resolve(".git"))) {
        break;
      }
    }
    return reportDirectory.resolve("flow.json");
  }

  private Path rootOf(Path file) {
    return roots.computeIfAbsent(
        file.toAbsolutePath().resolveSibling("").normalize(), this::search);
  }

  /**
   * The Git checkout, or else the working directory, or else the folder shared with the reports.
   */
  private Path search(Path folder) {
    for (Path root = folder; root != null; root = root.getParent()) {
      if (Files.exists(root.resolve(".git"))) {
        return root;
      }
    }
    Path working = Path.of("").toAbsolutePath();
    if (working.getNameCount() > 0 && folder.startsWith(working)) {
      return working;
    }
    for (Path root = folder; root != null; root = root.getParent()) {
      if (reportDirectory.startsWith(root)) {
        return root;
      }
    }
    return folder;
  }
}
