package dev.sceneflow.model.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.tiled.map.Documents;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a file in a folder of places holds. Tiled gives the extension {@code .json} to anything. */
public enum FileKind {
  MAP,
  /** A place in SceneFlow's own format. */
  DEFINITION,
  /** A tileset, a template, a world, or nothing of Tiled's at all. */
  OTHER;

  private static final List<String> MAP_EXTENSIONS = List.of(".tmx", ".tmj");
  private static final List<String> PARTS =
      List.of("objects", "staticGeometry", "walkableSurfaces", "triggers");
  private static final List<String> LABELS = List.of("name", "properties", "$schema");

  /** The name without its extension, if only a map has that extension. */
  static Optional<String> mapName(String fileName) {
    return MAP_EXTENSIONS.stream()
        .filter(fileName.toLowerCase(Locale.ROOT)::endsWith)
        .filter(extension -> !fileName.startsWith("."))
        .map(extension -> fileName.substring(0, fileName.length() - extension.length()))
        .findFirst();
  }

  /** Opens the file only if its name does not tell. */
  public static FileKind of(String resource, PlaceFormat.Resources resources) throws IOException {
    String name = resource.substring(resource.lastIndexOf('/') + 1);
    if (PlaceFormat.JSON.placeIn(name).isEmpty()) {
      return mapName(name).isPresent() ? MAP : OTHER;
    }
    byte[] bytes = Documents.read(resources::open, resource);
    try {
      return Documents.keys(bytes).map(FileKind::withKeys).orElse(OTHER);
    } catch (FatalFault broken) {
      // Either reader will tell what is wrong with it.
      return new String(bytes, UTF_8).contains("\"tilelayer\"") ? MAP : DEFINITION;
    }
  }

  private static FileKind withKeys(List<String> keys) {
    if (keys.contains("layers") && keys.contains("tilewidth")) {
      return MAP;
    }
    boolean isDefinition =
        keys.stream().anyMatch(key -> Spelling.match(key, PARTS).isPresent())
            // A misspelt key must get its error. Tiled's own files say their type.
            || (!keys.contains("type")
                && keys.stream().anyMatch(key -> Names.nearest(key, PARTS).isPresent()))
            || keys.stream().allMatch(key -> Spelling.match(key, LABELS).isPresent());
    return isDefinition ? DEFINITION : OTHER;
  }
}
