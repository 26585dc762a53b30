package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Outcome;
import java.util.concurrent.atomic.AtomicReference;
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
    /** A change that the scene did not ask for goes on. */
    HELD
  }

  /** A state, or the request. */
  private final AtomicReference<Object> content = new AtomicReference<>(State.CLOSED);

  void openForArrival() {
    content.set(State.ARRIVING);
  }

  void endArrival() {
    content.compareAndSet(State.ARRIVING, State.OPEN);
  }

  boolean isArriving() {
    return content.get() == State.ARRIVING;
  }

  /** Drops the request, if there is one. */
  void reopen() {
    content.set(State.OPEN);
  }

  void close() {
    if (content.get() != State.CLOSED) {
      content.set(State.CLOSED);
    }
  }

  /** What posting would answer now. */
  Outcome peekOutcome() {
    return outcomeFor(content.get());
  }

  Outcome post(Request.Declared request) {
    return outcomeFor(
        content.getAndUpdate(now -> outcomeFor(now) == Outcome.ACCEPTED ? request : now));
  }

  /** Refuses all requests from now on. False if one came first. */
  boolean hold() {
    return content.compareAndSet(State.OPEN, State.HELD);
  }

  Request.@Nullable Declared request() {
    Object now = content.get();
    return now instanceof State ? null : (Request.Declared) now;
  }

  private static Outcome outcomeFor(@Nullable Object content) {
    if (content == State.OPEN || content == State.ARRIVING) {
      return Outcome.ACCEPTED;
    }
    return content == State.CLOSED ? Outcome.INACTIVE : Outcome.BUSY;
  }
}
