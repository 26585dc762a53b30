package dev.sceneflow.processor.read;

import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads a scene's {@code @TiledMaps}. */
public final class TiledMapsReader {
  private static final String PROJECT = ".tiled-project";
  private static final List<String> OBJECT_TYPES = List.of("objecttypes.xml", "objecttypes.json");

  private TiledMapsReader() {}

  /** What it says, with the project that is found near {@code folder} if it names none. */
  public static Optional<TiledMapsInfo> read(
      TypeElement scene, String folder, ResourceFinder resources) {
    Mirror maps = Mirror.find(scene, "TiledMaps");
    if (maps == null) {
      return Optional.empty();
    }
    String project = SourceFolders.normalize(maps.text("project"));
    return Optional.of(
        new TiledMapsInfo(
            maps.texts("solid"),
            maps.nested("doors").stream()
                .map(
                    door ->
                        new TiledMapsInfo.Door(
                            door.text("type"), door.text("transition"), door.texts("args")))
                .toList(),
            project.isEmpty() ? nearestProject(folder, resources) : project));
  }

  /** A running game cannot list the folders of a jar, so the compiler looks for it. */
  private static String nearestProject(String folder, ResourceFinder resources) {
    String prefix = SourceFolders.normalize(folder) + "/";
    Path directory = resources.find(folder).filter(Files::isDirectory).orElse(null);
    while (directory != null) {
      Optional<String> found = projectIn(directory);
      if (found.isPresent()) {
        return prefix + found.get();
      }
      directory = prefix.isEmpty() ? null : directory.getParent();
      prefix = prefix.substring(0, prefix.lastIndexOf('/', prefix.length() - 2) + 1);
    }
    return "";
  }

  private static Optional<String> projectIn(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      List<String> names = files.map(file -> String.valueOf(file.getFileName())).sorted().toList();
      return names.stream()
          .filter(name -> name.endsWith(PROJECT) && !name.startsWith("."))
          .findFirst()
          .or(() -> names.stream().filter(OBJECT_TYPES::contains).findFirst());
    } catch (IOException | UncheckedIOException unreadable) {
      return Optional.empty();
    }
  }
}
