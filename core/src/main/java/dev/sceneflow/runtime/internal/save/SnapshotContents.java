package dev.sceneflow.runtime.internal.save;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot's parts, which know where they were written.
 *
 * @param origin its file, for messages
 * @param groups the fields of the groups and of their layers, by id
 * @param layers those of the game-wide layers
 */
public record SnapshotContents(
    String origin, List<Entry> stack, List<Value.Member> groups, List<Value.Member> layers) {

  /**
   * One scene.
   *
   * @param push the name of the transition that made its place on the stack
   * @param onResult the method that awaits its result
   * @param fields null if it had yet to load
   */
  public record Entry(
      String id,
      Position position,
      @Nullable String push,
      @Nullable String onResult,
      @Nullable Value arguments,
      @Nullable Value fields) {}
}
