package dev.sceneflow.processor.report.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the reports tell of a game's saves.
 *
 * @param shapes the text of saves.json
 * @param release the latest one, if the build knows any
 * @param changes what was added or removed since, each line starting with a plus or a minus
 */
public record SaveReport(String shapes, @Nullable String release, List<String> changes) {}
