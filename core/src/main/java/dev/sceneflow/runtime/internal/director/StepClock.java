package dev.sceneflow.runtime.internal.director;

/** One scene's game time, as frames and as fixed steps. */
final class StepClock {
  private final long stepNanos;
  private long frameNanos;

  /** Game time that no fixed step has used yet. */
  private long unsteppedNanos;

  StepClock(long stepNanos) {
    this.stepNanos = stepNanos;
  }

  /** The director caps a frame's time, and so the steps that one frame catches up on. */
  void advance(long nanos) {
    frameNanos = nanos;
    unsteppedNanos += nanos;
  }

  /** Uses up a fixed step, if one is due. */
  boolean takeStep() {
    boolean due = unsteppedNanos >= stepNanos;
    if (due) {
      unsteppedNanos -= stepNanos;
    }
    return due;
  }

  float frameSeconds() {
    return frameNanos * 1e-9f;
  }

  float stepSeconds() {
    return stepNanos * 1e-9f;
  }

  /** How far it is between two fixed steps, from 0 to 1. */
  float interpolation() {
    return (float) unsteppedNanos / stepNanos;
  }
}
