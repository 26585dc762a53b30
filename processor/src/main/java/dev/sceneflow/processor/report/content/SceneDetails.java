package dev.sceneflow.processor.report.content;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What reports say of a scene beyond the graph.
 *
 * @param summary the first sentence of its Javadoc as plain text, or empty
 * @param places its definitions
 */
public record SceneDetails(String summary, @Nullable SourcePosition position, List<Place> places) {}
