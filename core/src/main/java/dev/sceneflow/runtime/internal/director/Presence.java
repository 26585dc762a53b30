package dev.sceneflow.runtime.internal.director;

import java.util.List;

/** Whether the game has the focus and is suspended, of which it tells all that is loaded. */
final class Presence {
  private final SceneStack stack;
  private boolean focused = true;
  private boolean suspended;
  private boolean untold;

  /** Whether a frame has run since the game was suspended, as it does in a minimised window. */
  private boolean playedOn;

  Presence(SceneStack stack) {
    this.stack = stack;
  }

  void setFocused(boolean focused) {
    this.focused = focused;
    untold = true;
  }

  void setSuspended(boolean suspended) {
    playedOn &= suspended;
    this.suspended = suspended;
    untold = true;
  }

  /** {@code changed} says whether the frame may have loaded something, which must catch up. */
  void afterFrame(boolean changed) {
    playedOn = suspended;
    if (untold || (changed && (suspended || !focused))) {
      tell();
    }
  }

  /** A hook that throws keeps no other from saving. Its failure waits for the next frame. */
  void tell() {
    untold = false;
    List<Lifetime<?>> topFirst = stack.lifetimes();
    for (int i = topFirst.size() - 1; i >= 0 && !suspended; i--) {
      topFirst.get(i).resume();
    }
    topFirst.forEach(each -> each.tellFocus(focused));
    if (suspended) {
      topFirst.forEach(each -> each.suspend(false));
    }
  }

  /** The game is about to end. */
  void suspendForGood() {
    stack.lifetimes().forEach(each -> each.suspend(playedOn));
  }
}
