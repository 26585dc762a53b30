package dev.sceneflow.processor.places;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.json.Faults;
import java.util.Optional;

/**
 * Gives a constant to each map of a scene that lacks {@code @TiledMaps}, so that its code compiles.
 */
final class NamesOnly implements PlaceFormat {
  @Override
  public Optional<String> placeIn(String fileName) {
    return Optional.of(fileName.substring(0, fileName.lastIndexOf('.')));
  }

  @Override
  public DefinitionFile read(String resource, Resources resources, Faults faults) {
    return DefinitionFile.empty();
  }
}
