package dev.sceneflow.processor.report;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where reports go, and which.
 *
 * @param baseline an earlier {@code flow.json} to compare with
 */
public record ReportOptions(Path directory, Set<DiagramFormat> diagrams, @Nullable Path baseline) {}
