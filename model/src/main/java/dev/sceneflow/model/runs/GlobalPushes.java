package dev.sceneflow.model.runs;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each global push that may be a way out a bit, since one whose target is on the stack is
 * refused.
 */
final class GlobalPushes {
  static final long ALL = -1;

  private final List<TransitionInfo> counted;
  private final Map<String, Long> bits = new HashMap<>();

  GlobalPushes(Spots spots) {
    boolean taken = spots.table().scenes().stream().anyMatch(spots::hasGlobalNavigator);
    counted =
        spots.table().globals().stream()
            .filter(global -> taken && global.kind() == Kind.PUSH)
            .limit(Long.SIZE)
            .collect(toImmutableList());
    counted.forEach(push -> bits.putIfAbsent(push.to().orElseThrow(), 1L << bits.size()));
  }

  List<TransitionInfo> counted() {
    return counted;
  }

  /** 0 for a scene that no counted push leads to. */
  long bitOf(String scene) {
    return bits.getOrDefault(scene, 0L);
  }

  boolean isOpen(TransitionInfo global, long onStack) {
    return global.kind() == Kind.PUSH && (bitOf(global.to().orElseThrow()) & ~onStack) != 0;
  }
}
