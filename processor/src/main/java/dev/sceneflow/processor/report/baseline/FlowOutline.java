package dev.sceneflow.processor.report.baseline;

import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What two flows are compared by: their scenes, and their transitions' kinds and ends. */
public record FlowOutline(List<String> scenes, List<String> transitions) {
  public static FlowOutline of(TransitionTable table) {
    List<String> transitions = new ArrayList<>();
    for (TransitionInfo way : table.transitions()) {
      transitions.add(transition(way.from().orElse(null), way.kind(), way.to().orElse(null)));
    }
    return new FlowOutline(table.scenes().stream().map(SceneInfo::name).toList(), transitions);
  }

  /** Reads like {@code game.Level push game.Pause}. */
  static String transition(@Nullable String from, TransitionInfo.Kind kind, @Nullable String to) {
    return (from == null ? "(anywhere)" : from)
        + " "
        + kind.name().toLowerCase(Locale.ROOT)
        + (to == null ? "" : " " + to);
  }

  /** What this has and the other lacks, sorted. A second transition between two scenes counts. */
  public FlowOutline without(FlowOutline other) {
    return new FlowOutline(without(scenes, other.scenes), without(transitions, other.transitions));
  }

  private static List<String> without(List<String> items, List<String> others) {
    return List.copyOf(
        Multisets.difference(TreeMultiset.create(items), TreeMultiset.create(others)));
  }
}
