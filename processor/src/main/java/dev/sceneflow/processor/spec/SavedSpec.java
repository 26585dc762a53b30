package dev.sceneflow.processor.spec;

import dev.sceneflow.processor.diagnostic.Site;
import java.util.List;
import java.util.SortedMap;

/**
 * What is saved of a {@code @Saved} scene, group or layer.
 *
 * @param site its {@code @Saved}
 * @param types the records, enums and sealed types that its values can hold, by their names in
 *     source
 */
public record SavedSpec(
    String id,
    List<String> was,
    Site site,
    SavedParts arguments,
    SavedParts fields,
    SortedMap<String, SavedParts> types) {}
