package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Holds a visit's one request. Any thread may post, and the first wins.
 *
 * <p>The request stays in while its change is under way, which is what makes later ones busy.
 */
final class Mailbox {
  private enum State {
    /** The scene is covered or gone. */
    CLOSED,
    /** The scene loads or fades in. Its request goes ahead of waiting global ones. */
    ARRIVING,
    OPEN,
    /** A request is in, or a change that the scene did not ask for goes on. */
    FULL
  }

  private volatile State state = State.CLOSED;
  private volatile Request.@Nullable Declared request;

  void openForArrival() {
    empty(State.ARRIVING);
  }

  synchronized void endArrival() {
    if (state == State.ARRIVING) {
      state = State.OPEN;
    }
  }

  boolean isArriving() {
    return state == State.ARRIVING;
  }

  /** Drops the request, if there is one. */
  void reopen() {
    empty(State.OPEN);
  }

  void close() {
    empty(State.CLOSED);
  }

  /** What posting would answer now. */
  Outcome peekOutcome() {
    return switch (state) {
      case CLOSED -> Outcome.INACTIVE;
      case ARRIVING, OPEN -> Outcome.ACCEPTED;
      case FULL -> Outcome.BUSY;
    };
  }

  synchronized Outcome post(Request.Declared posted) {
    Outcome outcome = peekOutcome();
    if (hold()) {
      request = posted;
    }
    return outcome;
  }

  /** Refuses all requests from now on. False if one came first. */
  synchronized boolean hold() {
    boolean open = peekOutcome() == Outcome.ACCEPTED;
    if (open) {
      state = State.FULL;
    }
    return open;
  }

  Request.@Nullable Declared request() {
    return request;
  }

  private synchronized void empty(State next) {
    request = null;
    state = next;
  }
}
