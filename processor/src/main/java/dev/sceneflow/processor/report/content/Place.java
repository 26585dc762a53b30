package dev.sceneflow.processor.report.content;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One definition of a scene, and where its triggers lead. */
public record Place(String name, @Nullable SourcePosition position, List<TriggerLink> links) {
  /**
   * A trigger that fires a transition.
   *
   * @param trigger the trigger's id
   * @param transition the name of the scene's transition
   * @param targetScene the canonical name of its target; null for a back or an exit
   * @param targetPlace the name of a place of the target, if the trigger passes one
   */
  public record TriggerLink(
      String trigger,
      String transition,
      @Nullable String targetScene,
      @Nullable String targetPlace) {}
}
