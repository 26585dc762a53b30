package dev.sceneflow.processor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.processor.report.picture.Picture;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/** The folder of reports. A file that cannot be written is a problem, and stops no other file. */
final class ReportFolder {
  private static final String FIX =
      " Make it writable, or name another folder with -Asceneflow.reports=DIR.";

  private final Path directory;
  private final Consumer<String> problems;

  ReportFolder(Path directory, Consumer<String> problems) {
    this.directory = directory;
    this.problems = problems;
  }

  /** Makes the folder if need be, and says whether it is there. */
  boolean create() {
    try {
      if (!Files.isDirectory(directory)) {
        Files.createDirectories(directory);
      }
      return true;
    } catch (IOException e) {
      complain("make the folder", directory, e);
      return false;
    }
  }

  /** The file's contents, or none if it is missing or unreadable. */
  private byte[] read(String name) {
    Path file = directory.resolve(name);
    try {
      return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
    } catch (IOException e) {
      return new byte[0];
    }
  }

  /** Leaves an unchanged file alone, so that viewers and build tools see no change. */
  void write(String name, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    try {
      if (!Arrays.equals(read(name), bytes)) {
        Files.write(directory.resolve(name), bytes);
      }
    } catch (IOException e) {
      complain("write", directory.resolve(name), e);
    }
  }

  /** Deletes an earlier build's diagram, but never a file of the user's that has the same name. */
  void discard(DiagramFormat diagram) {
    try {
      if (new String(read(diagram.fileName), UTF_8).contains(Picture.SIGNATURE)) {
        Files.delete(directory.resolve(diagram.fileName));
      }
    } catch (IOException e) {
      complain("delete the outdated", directory.resolve(diagram.fileName), e);
    }
  }

  private void complain(String action, Path path, IOException e) {
    problems.accept("Cannot " + action + " " + path + ": " + reason(e) + "." + FIX);
  }

  static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    return e instanceof FileSystemException failure && failure.getReason() != null
        ? failure.getReason()
        : e.toString();
  }
}
