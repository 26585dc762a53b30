package dev.sceneflow.processor.compiler;

import dev.sceneflow.processor.report.SourcePosition;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Where a message goes. It stays good until the compile ends. */
public interface Location {
  /** Prints a message here. */
  void print(Diagnostic.Kind kind, String message);

  /** The file and line, if the compiler tells. */
  @Nullable SourcePosition position();
}
