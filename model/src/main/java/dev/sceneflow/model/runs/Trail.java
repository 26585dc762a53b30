package dev.sceneflow.model.runs;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.runs.Move.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run that never goes back. Trails share their beginnings, so each costs one step's memory.
 *
 * @param spot where it leaves the player
 * @param atBottom whether nothing is beneath that
 */
public record Trail(
    Spot start,
    Spot spot,
    @Nullable Trail previous,
    @Nullable Step step,
    int length,
    boolean atBottom) {
  /** The trail that has only just started, with {@code spot} alone on the stack. */
  public static Trail at(Spot spot) {
    return new Trail(spot, spot, null, null, 0, true);
  }

  /** This trail and one more move, which must have a target. */
  public Trail then(Move move) {
    Spot to = requireNonNull(move.to());
    if (move instanceof Step next) {
      boolean bottom = next.kind() == Kind.RESET || (atBottom && next.kind() == Kind.REPLACE);
      return new Trail(start, to, this, next, length + 1, bottom);
    }
    if (previous == null || step == null) {
      return at(to);
    }
    return previous.then(step.into(to));
  }

  /** The name of the scene that it leaves on top. */
  public String scene() {
    return spot.scene().name();
  }

  /** Its steps, in a new list. */
  public List<Step> steps() {
    return lastSteps(length);
  }

  /** Its last steps, at most {@code count} of them, in a new list. */
  public List<Step> lastSteps(int count) {
    List<Step> steps = new ArrayList<>();
    for (Trail at = this; at.previous != null && steps.size() < count; at = at.previous) {
      steps.add(requireNonNull(at.step));
    }
    Collections.reverse(steps);
    return steps;
  }

  /** The scenes that it leaves on the stack, bottom first. */
  public List<String> stack() {
    List<String> stack = new ArrayList<>(List.of(start.scene().name()));
    for (Step each : steps()) {
      if (each.kind() == Kind.RESET) {
        stack.clear();
      } else if (each.kind() == Kind.REPLACE) {
        stack.remove(stack.size() - 1);
      }
      stack.add(each.transition().to().orElseThrow());
    }
    return stack;
  }

  /** The pushes that made the places above the bottom of that stack, lowest first. */
  public List<TransitionInfo> pushes() {
    List<TransitionInfo> pushes = new ArrayList<>();
    for (Step each : steps()) {
      if (each.kind() == Kind.RESET) {
        pushes.clear();
      } else if (each.kind() == Kind.PUSH) {
        pushes.add(each.transition());
      }
    }
    return pushes;
  }
}
