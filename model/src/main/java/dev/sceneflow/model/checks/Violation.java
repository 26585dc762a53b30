package dev.sceneflow.model.checks;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.runs.Playthrough;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A finding before it has a severity.
 *
 * @param place the place of {@code scene} that it sits on, if any
 * @param proof made on demand, since a long chain can have a long proof for each of its scenes
 * @param idle the declared transitions that would lead out of a dead end or trap, if anything fired
 *     them
 */
public record Violation(
    Check check,
    String scene,
    @Nullable String place,
    @Nullable TransitionInfo transition,
    List<String> scenes,
    String text,
    Supplier<List<TransitionInfo>> proof,
    List<TransitionInfo> idle) {
  Violation(
      Check check,
      String scene,
      @Nullable TransitionInfo transition,
      List<String> scenes,
      String text,
      Supplier<Playthrough> proof) {
    this(check, scene, null, transition, scenes, text, () -> proof.get().transitions(), List.of());
  }

  /** Whether it says that a player cannot leave. */
  public boolean strands() {
    return check == Check.DEAD_END || check == Check.TRAP;
  }
}
