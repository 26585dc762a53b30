package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.TransitionInfo;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A transition's effect, with its defaults filled in.
 *
 * @param declarer the scene whose resource the shader is
 */
record TimedEffect(
    Effect effect,
    long nanos,
    Easing easing,
    @Nullable String shader,
    @Nullable String declarer,
    boolean reversed) {
  static final TimedEffect CUT = new TimedEffect(Effect.CUT, 0, Easing.LINEAR, null, null, false);

  static TimedEffect of(TransitionInfo transition) {
    Effect effect = transition.effect();
    if (transition.shader().isPresent()) {
      effect = isTwoImage(effect) ? effect : Effect.CROSSFADE;
    } else if (effect == Effect.DEFAULT) {
      boolean swaps =
          transition.kind() == TransitionInfo.Kind.REPLACE
              || transition.kind() == TransitionInfo.Kind.RESET;
      effect = swaps ? Effect.FADE : Effect.CUT;
    }
    if (effect == Effect.CUT || transition.effectMillis() <= 0) {
      return CUT;
    }
    return new TimedEffect(
        effect,
        TimeUnit.MILLISECONDS.toNanos(transition.effectMillis()),
        transition.easing(),
        transition.shader().orElse(null),
        transition.from().or(transition::to).orElse(null),
        false);
  }

  TimedEffect backwards() {
    return effect == Effect.CUT
        ? this
        : new TimedEffect(effect, nanos, easing, shader, declarer, true);
  }

  boolean isTwoImage() {
    return isTwoImage(effect);
  }

  private static boolean isTwoImage(Effect effect) {
    return effect != Effect.DEFAULT && effect != Effect.CUT && effect != Effect.FADE;
  }

  /** How long the old scene takes to be covered. */
  long coverNanos() {
    return effect == Effect.FADE ? nanos / 2 : 0;
  }

  /** How long the new scene takes to be revealed. */
  long revealNanos() {
    return nanos - coverNanos();
  }

  /** Progress at a fraction of the time. Played backwards, a slow start becomes a slow end. */
  float ease(float time) {
    return reversed ? 1 - forwards(1 - time) : forwards(time);
  }

  private float forwards(float time) {
    return switch (easing) {
      case LINEAR -> time;
      case EASE_IN -> time * time;
      case EASE_OUT -> time * (2 - time);
      case EASE_IN_OUT -> time * time * (3 - 2 * time);
    };
  }
}
