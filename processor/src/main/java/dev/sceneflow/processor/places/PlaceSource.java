package dev.sceneflow.processor.places;

import dev.sceneflow.model.Severity;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.Fault;
import dev.sceneflow.processor.report.ReportedFinding;
import dev.sceneflow.processor.report.SourcePosition;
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

  ReportedFinding finding(String scene, Fault fault) {
    SourcePosition position =
        new SourcePosition(file, fault.position().line(), fault.position().column());
    return finding(scene, fault.code(), Severity.ERROR, position, fault.message());
  }

  /** The message repeats the position, since a compiler can only point at Java sources. */
  static ReportedFinding finding(
      String scene, String code, Severity severity, SourcePosition position, String message) {
    String located =
        position.file() + ":" + position.line() + ":" + position.column() + ": " + message;
    return new ReportedFinding(code, severity, located, List.of(scene), List.of(), position);
  }
}
