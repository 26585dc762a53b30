package dev.sceneflow.annotations;

import java.util.Locale;

/** A check of the flow as a whole. */
public enum Check {
  /** A scene that no run reaches. */
  UNREACHABLE,
  /** A {@link Back} scene that can be at the bottom of the stack. */
  BACK_UNDERFLOW,
  /** A push whose place on the stack can be popped with another result type. */
  RESULT_MISMATCH,
  /** A cycle of unguarded transitions that fire at once. */
  INSTANT_CYCLE,
  /** A cycle that grows the stack without bound. */
  PUSH_CYCLE,
  /** A scene or place with no way out that it can take, in a flow of several scenes. */
  DEAD_END,
  /** Scenes from which no run reaches an {@link Exit} or backs out to the scene below. */
  TRAP,
  /** A transition that no code calls, no trigger names and no timer fires. Only javac can tell. */
  UNUSED_TRANSITION,
  /** A definition that no trigger leads to and no code names. */
  UNREACHABLE_PLACE,
  /** Any other cyclic part of the flow. */
  CYCLE;

  /** The name that messages, options and reports use, such as {@code back-underflow}. */
  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
