package dev.sceneflow.model.definition;

import dev.sceneflow.model.internal.ByteStreams;
import dev.sceneflow.model.json.Faults;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;

/** One JSON file for each place. */
final class JsonPlaceFormat implements PlaceFormat {
  private static final String EXTENSION = ".json";

  /**
   * Editors and macOS leave hidden files about, and a schema may be kept beside what it describes.
   */
  @Override
  public Optional<String> placeIn(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    return name.endsWith(EXTENSION)
            && !name.startsWith(".")
            && !name.endsWith(".schema" + EXTENSION)
        ? Optional.of(fileName.substring(0, fileName.length() - EXTENSION.length()))
        : Optional.empty();
  }

  @Override
  public DefinitionFile read(String resource, Resources resources, Faults faults)
      throws IOException {
    try (InputStream file = resources.open(resource)) {
      return DefinitionReader.read(
          ByteStreams.readAtMost(file, DefinitionReader.MAX_BYTES + 1), faults);
    }
  }
}
