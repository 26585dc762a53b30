package dev.sceneflow.processor.places;

import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.tiled.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files in a definitions folder that are places, or would be with {@code @TiledMaps}, by name.
 *
 * @param json all those that SceneFlow's own format takes for places, whatever they hold
 * @param maps Tiled's maps
 * @param tiled the maps, and the places in SceneFlow's own format among them
 */
record FolderListing(List<Path> json, List<Path> maps, List<Path> tiled) {
  static FolderListing of(Path directory) throws IOException {
    FolderListing listing =
        new FolderListing(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    try (Stream<Path> entries = Files.list(directory)) {
      for (Path file :
          entries
              .filter(Files::isRegularFile)
              .sorted(Comparator.comparing(FolderListing::nameOf))
              .toList()) {
        listing.add(file);
      }
    }
    return listing;
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** Whether it cannot be meant for a scene without {@code @TiledMaps}. */
  boolean needsTiled() {
    return !maps.isEmpty() && (maps.equals(tiled) || maps.stream().anyMatch(json::contains));
  }

  private void add(Path file) throws IOException {
    if (PlaceFormat.JSON.placeIn(nameOf(file)).isPresent()) {
      json.add(file);
    }
    FileKind kind = FileKind.of(nameOf(file), name -> Files.newInputStream(file));
    if (kind == FileKind.MAP) {
      maps.add(file);
    }
    if (kind != FileKind.OTHER) {
      tiled.add(file);
    }
  }
}
