package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.input.LayerInput;
import org.jspecify.annotations.Nullable;

/** One instance of a layer. */
final class LiveLayer {
  private final @Nullable Class<?> group;
  private final FrameHooks<?> hooks;
  private final LayerInput input;
  private boolean muted;
  private boolean listened;

  LiveLayer(@Nullable Class<?> group, FrameHooks<?> hooks, LayerInput input) {
    this.group = group;
    this.hooks = hooks;
    this.input = input;
  }

  /** Null if it is game-wide. */
  @Nullable Class<?> group() {
    return group;
  }

  FrameHooks<?> hooks() {
    return hooks;
  }

  Lifetime<?> lifetime() {
    return hooks.lifetime();
  }

  /** Whether frames pass it by, since it threw. */
  boolean isMuted() {
    return muted;
  }

  void setMuted(boolean muted) {
    this.muted = muted;
  }

  /** Its update comes before the next layer's input, so that it can consume what it polls. */
  void update(long nanos, boolean listening) {
    setListening(listening);
    try {
      if (listening) {
        hooks.takeInput(input);
      } else {
        input.borrow(null);
      }
      hooks.update(nanos, input.router(), listening);
    } finally {
      input.giveBack();
    }
  }

  /** A frame in which it does not run. The events only move its devices. */
  void skip() {
    input.borrow(null);
    input.giveBack();
    setListening(false);
  }

  /** A press or a hover must not outlast the input that would end it. */
  private void setListening(boolean listening) {
    if (listened && !listening && !muted) {
      lifetime().code().attempt(Hook.NODES, hooks::forgetPointer);
    }
    listened = listening;
  }
}
