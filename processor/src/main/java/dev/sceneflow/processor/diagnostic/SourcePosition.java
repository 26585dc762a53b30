package dev.sceneflow.processor.diagnostic;

import java.nio.file.Path;

/**
 * A place in a source or definition file. Reports show the file relative to its repository.
 *
 * @param line counted from 1, or 0 if unknown
 * @param column counted from 1, or 0 if unknown
 */
public record SourcePosition(Path file, int line, int column) {}
