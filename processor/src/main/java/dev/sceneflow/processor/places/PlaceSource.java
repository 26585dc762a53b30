package dev.sceneflow.processor.places;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.nio.file.Path;
import java.util.List;

/**
 * One definition file, as far as it could be read.
 *
 * @param name the file's name without its extension
 * @param constant the name of its enum constant
 * @param resource its path from the class path's root
 */
record PlaceSource(
    String name,
    String constant,
    String resource,
    Path file,
    DefinitionFile content,
    List<Fault> faults) {
  SourcePosition start() {
    return new SourcePosition(file, 1, 1);
  }
}
