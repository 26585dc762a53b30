package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A user's project, outside the checkout. Paths are relative to its folder. */
record Project(Path folder) {
  static final Path GAMES = Path.of("src/test/games");

  /** Copies one of {@code src/test/games}. */
  static Project of(String game, Path folder) throws IOException {
    Project copy = new Project(folder);
    copy.copyFrom(new Project(GAMES.resolve(game)), "");
    return copy;
  }

  /** Copies a file, or a folder with all in it, to the same place in this project. */
  void copyFrom(Project other, String path) throws IOException {
    for (String file : other.files(path)) {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.copy(other.folder.resolve(file), folder.resolve(file));
    }
  }

  String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
  }

  void replace(String file, String old, String replacement) throws IOException {
    String text = read(file);
    assertWithMessage(file).that(text).contains(old);
    write(file, text.replace(old, replacement));
  }

  void delete(String file) throws IOException {
    Files.delete(folder.resolve(file));
  }

  /** Every file in or below a subfolder, sorted. */
  List<String> files(String subfolder) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve(subfolder))) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }
}
